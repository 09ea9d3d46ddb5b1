"""Finds the words that may name data or a recipient. The encoder decides whether they do."""

from dataclasses import dataclass
from typing import Literal

from policycheck.policy.extract.text.vocabulary import Sense
from policycheck.policy.extract.text.words import Passage
from policycheck.policy.graph import CATCH_ALL
from policycheck.policy.recipients import is_legal_form

Form = Literal["type", "information", "pronoun", "name", "kind", "anyone"]

_NAMING = frozenset(
    {"data", "ambiguous", "modifier", "information", "false", "name", "recipient", "company"}
    | {"trade", "service", "qualifier", "anaphor"}
)
_JOINERS = frozenset({",", "and", "or", "/", "&", "and/or"})
_ABOUT = frozenset({"about", "on", "regarding", "concerning", "of"})
_OWNERS = frozenset({"your", "the", "their", "a", "user", "users", "'s", "'"})
_NO_PRODUCTS = frozenset({"Privacy", "Policy", "Terms", "Services", "Ireland", "Data", "I", "We"})
_ROW = 8
"""How many words may lie between "device" and the "data" that ends its row."""
_QUALIFIER_REACH = 3


@dataclass(slots=True, eq=False)
class Mention:
    """A run of words in a sentence."""

    line: int
    start: int
    end: int
    form: Form
    values: tuple[str, ...] = ()
    """Data types, kinds of recipient, or a name as the SDK catalogue spells it."""
    known: bool = True
    """The vocabulary has these words. Otherwise the encoder found them."""

    @property
    def is_data(self) -> bool:
        return self.form in ("type", "information", "pronoun")

    @property
    def is_general(self) -> bool:
        """Whether it says no more than "data" or "personal information"."""
        return self.form == "information" or self.values == (CATCH_ALL,)


@dataclass(slots=True)
class _Phrase:
    start: int
    end: int
    senses: dict[str, Sense]

    def value(self, *tags: str) -> str | None:
        return next((self.senses[tag].value for tag in tags if tag in self.senses), None)


def find_mentions(passage: Passage, line: int, *, after_data: bool) -> list[Mention]:
    """Return the sentence's mentions in order. `after_data` lets a pronoun count as one."""
    words = [word.lower() for word in passage.words]
    phrases = _choose(passage)
    found: list[Mention] = []
    for index, phrase in enumerate(phrases):
        if found and phrase.start < found[-1].end:
            continue
        following = phrases[index + 1 : index + 1 + _ROW]
        mention = _recipient(phrase, following, passage.words) or _data(phrase, following, words)
        if mention is None and "anaphor" in phrase.senses and after_data:
            is_first = not any(other.is_data for other in found)
            is_alone = not following or following[0].start > phrase.end + 1
            if is_first and (is_alone or not phrase.value("anaphor")):
                mention = Mention(0, phrase.start, phrase.end, "pronoun")
        if mention is not None:
            mention.line = line
            _narrow(mention, phrases[max(0, index - _QUALIFIER_REACH) : index], following, words)
            found.append(mention)
    return found


def _choose(passage: Passage) -> list[_Phrase]:
    """Settle overlaps: phrases for data choose first, then the longest wins."""
    spans: dict[tuple[int, int], dict[str, Sense]] = {}
    for start, end, sense in passage.matches:
        if sense.tag in _NAMING or sense.tag == "common_name":
            spans.setdefault((start, end), {})[sense.tag] = sense

    def rank(span: tuple[int, int]) -> tuple[bool, int, bool, int]:
        senses, size = spans[span], span[1] - span[0]
        first = "data" in senses or "false" in senses or ("name" in senses and size > 1)
        later = "data" not in senses and "recipient" not in senses
        return not first, -size, later, span[0]

    taken = bytearray(len(passage.words))
    chosen = []
    for start, end in sorted(spans, key=rank):
        if taken.find(1, start, end) < 0:
            taken[start:end] = b"\1" * (end - start)
            if "false" not in spans[start, end]:
                chosen.append(_Phrase(start, end, spans[start, end]))
    return sorted(chosen, key=lambda phrase: phrase.start)


def _recipient(phrase: _Phrase, following: list[_Phrase], words: list[str]) -> Mention | None:
    if name := phrase.senses.get("name"):
        is_word = "common_name" in phrase.senses and words[phrase.start].islower()
        if not is_word and "data" not in phrase.senses:
            if name.value == name.detail and _goes_on(phrase, following, words):
                return Mention(0, phrase.start, phrase.end + 1, "name")
            return Mention(0, phrase.start, phrase.end, "name", (name.value,))
    if "data" in phrase.senses:
        return None
    if "trade" in phrase.senses and (row := _trades(phrase, following, words)):
        return row
    after = following[0] if following and following[0].start == phrase.end else None
    if (kind := phrase.value("recipient")) is not None:
        if kind == "anyone" and after and after.senses.keys() & {"trade", "recipient"}:
            inner = _recipient(after, following[1:], words)
            if inner is not None:
                inner.start = phrase.start
                return inner
        if kind == "users" and after and _is_head(after):  # "All other user data".
            return None
        return _of_kinds(phrase.start, phrase.end, [kind])
    if (kind := phrase.value("service")) and not (after and "information" in after.senses):
        return _of_kinds(phrase.start, phrase.end, kind.split())
    return None


def _goes_on(company: _Phrase, following: list[_Phrase], words: list[str]) -> bool:
    """Whether a product's name follows its company's, as in "Google Fit"."""
    after = words[company.end : company.end + 1]
    if not after or not after[0].istitle() or is_legal_form(after[0]):
        return False
    is_name = (
        bool(following) and following[0].start == company.end and "name" in following[0].senses
    )
    return not is_name and after[0] not in _NO_PRODUCTS


def _trades(first: _Phrase, following: list[_Phrase], words: list[str]) -> Mention | None:
    """Read "advertising and analytics partners" as one recipient of two kinds."""
    kinds, end = [first.senses["trade"].value], first.end
    for phrase in following:
        is_head = "company" in phrase.senses or "recipient" in phrase.senses
        if phrase.start == end and is_head:
            return _of_kinds(first.start, phrase.end, kinds)
        if "trade" not in phrase.senses or not _JOINERS.issuperset(words[end : phrase.start]):
            break
        kinds.append(phrase.senses["trade"].value)
        end = phrase.end
    return None


def _of_kinds(start: int, end: int, kinds: list[str]) -> Mention:
    if kinds[0] in ("anyone", "nobody"):
        return Mention(0, start, end, "anyone")
    return Mention(0, start, end, "kind", tuple(dict.fromkeys(kinds)))


def _data(phrase: _Phrase, following: list[_Phrase], words: list[str]) -> Mention | None:
    types = phrase.value("data", "ambiguous", "modifier")
    if types is None:
        if "information" not in phrase.senses or _is_about_a_type(phrase, following, words):
            return None
        return Mention(0, phrase.start, phrase.end, "information")
    end = phrase.end
    if following and following[0].start == end and _is_head(following[0]):
        end = following[0].end
    elif phrase.value("data", "ambiguous") is None and not _modifies(phrase, following, words):
        return None
    if types == "personal" and phrase.start and words[phrase.start - 1] == "non":
        return Mention(0, phrase.start - 1, end, "information")
    return Mention(0, phrase.start, end, "type", tuple(types.split()))


def _is_head(phrase: _Phrase) -> bool:
    return phrase.value("information") in ("", "measure")


def _modifies(phrase: _Phrase, following: list[_Phrase], words: list[str]) -> bool:
    """Whether it is a permission's name, or stands in a row: "device and usage data"."""
    if "_" in words[phrase.start]:
        return True
    heads = (other for other in following if _is_head(other))
    in_row = any(head.start - phrase.end <= _ROW for head in heads)
    return in_row and words[phrase.end] in _JOINERS


def _is_about_a_type(phrase: _Phrase, following: list[_Phrase], words: list[str]) -> bool:
    """In "information about your location", the location is the mention."""
    if not following or following[0].value("data", "ambiguous") is None:
        return False
    between = words[phrase.end : following[0].start]
    return bool(between) and between[0] in _ABOUT and _OWNERS.issuperset(between[1:])


def _narrow(
    mention: Mention, before: list[_Phrase], after: list[_Phrase], words: list[str]
) -> None:
    """Let "city-level" narrow the family beside it, and "precise or approximate" name both."""
    if mention.form != "type":
        return
    family = f"{mention.values[0]}."
    near = [phrase for phrase in before if mention.start - phrase.end <= _QUALIFIER_REACH]
    near += (phrase for phrase in after[:1] if _looks_back(phrase, mention, words))
    qualifiers = (phrase.value("qualifier") or "" for phrase in near)
    narrowed = [narrow for narrow in qualifiers if narrow.startswith(family)]
    if narrowed:
        mention.values = tuple(dict.fromkeys(narrowed))


def _looks_back(qualifier: _Phrase, mention: Mention, words: list[str]) -> bool:
    """True of "location (approximate)" and "location at city level"."""
    between = words[mention.end : qualifier.start]
    if between == ["("]:
        return words[qualifier.end : qualifier.end + 1] == [")"]
    is_near = len(between) <= _QUALIFIER_REACH + 1 and _JOINERS.isdisjoint(between)
    return is_near and qualifier.end - qualifier.start > 1
