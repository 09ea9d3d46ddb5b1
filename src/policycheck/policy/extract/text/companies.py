"""Finds the names that belong to one policy: its author's, and those of a chain's companies."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from policycheck.model.document import Document
from policycheck.model.policy import Parties
from policycheck.policy.extract.text.vocabulary import Sense
from policycheck.policy.extract.text.words import Passage
from policycheck.policy.recipients import short_name

_NAME = r"((?:\b[a-z])?[A-Z][\w&.'-]*(?: [A-Z][\w&.'-]*){0,4})"
_QUOTE = r"[\"“”'‘’]"
_WE = rf"{_QUOTE}(?i:we|us|our),?{_QUOTE}"
_INTRODUCTIONS = (
    re.compile(rf"{_NAME},?(?: and its [\w ]{{1,40}})? ?\([^()]{{0,80}}{_WE}"),
    re.compile(rf"\((?:the |collectively,? )?{_QUOTE}{_NAME},?{_QUOTE}[^()]{{0,40}}{_WE}"),
    re.compile(rf"\({_QUOTE}(?!we|us|our|the)([a-z]{{3,20}}),?{_QUOTE}[^()]{{0,40}}{_WE}"),
    re.compile(rf"{_WE}[^.]{{0,40}}(?:means?|refers? to) {_NAME}"),
    re.compile(rf"referred to as (?:the )?{_QUOTE}(Service Provider|Provider){_QUOTE}"),
    re.compile(rf"^{_NAME} built the "),
    re.compile(rf" built the {_NAME} app"),
    re.compile(rf"^(?:At|We at|We are) {_NAME},"),
)
_TITLES = (
    re.compile(rf"^{_NAME} (?:app )?(?i:privacy|data policy)"),
    re.compile(rf"^(?i:privacy (?:policy|notice|statement)) (?:for|of|[-–—|:]) {_NAME}"),
)
_THE_PROVIDER = re.compile(r"[Tt]he Service Provider (?:may|will|does|is|values|uses)\b")
_MAILBOX = re.compile(
    r"(?:privacy|support|legal|dpo|info|contact|help|hello|feedback)@(?!google|amazon)([\w-]{3,30})\."
)
_OWN_MENTIONS = 10
_OPENING = 60
"""In how many blocks an author may introduce itself."""
_OFTEN = 3
_NO_NAMES = frozenset({"The", "This", "Our", "Your", "My", "App", "Android", "Data", "Mobile"})


class Companies:
    """Adds those names to the phrases that the vocabulary found in a sentence."""

    def __init__(self, document: Document, parties: Parties) -> None:
        self._found = _pattern(_own_names([block.text for block in document.blocks]))
        self._own = _pattern(parties.own)
        self._others = [(name, pattern) for name in parties.others if (pattern := _pattern([name]))]

    def mark(self, passage: Passage) -> None:
        for start, end in _places(self._found, passage):
            # A guessed name yields to data: an app called "Location" still collects location.
            passage.matches = [
                match
                for match in passage.matches
                if not (start <= match[0] and match[1] <= end and _yields(match[2], end - start))
            ]
            passage.matches.append((start, end, Sense("we")))
        for start, end in _places(self._own, passage):
            _claim(passage, start, end, Sense("we", "company"))
        for name, pattern in self._others:
            for start, end in _places(pattern, passage):
                _claim(passage, start, end, Sense("name", name, name))


def _yields(sense: Sense, length: int) -> bool:
    return sense.tag in ("name", "recipient", "service") or (
        length > 1 and sense.tag == "ambiguous"
    )


def _claim(passage: Passage, start: int, end: int, sense: Sense) -> None:
    """Give the words one sense alone: "Beta Health" is no health data."""
    passage.matches = [m for m in passage.matches if m[1] <= start or m[0] >= end]
    passage.matches.append((start, end, sense))


def _pattern(names: Sequence[str]) -> re.Pattern[str] | None:
    """Matches a name with or without its legal form. Only its first letter's case counts."""
    forms = {form for name in names for form in (name.strip(), short_name(name)) if form}
    options = [
        f"[{re.escape(form[0] + form[0].upper())}](?i:{re.escape(form[1:])})"
        for form in sorted(forms, key=lambda form: (-len(form), form))
    ]
    return re.compile(rf"(?<!\w)(?:{'|'.join(options)})(?!\w)") if options else None


def _places(pattern: re.Pattern[str] | None, passage: Passage) -> Iterable[tuple[int, int]]:
    return passage.words_matching(pattern) if pattern else ()


def _own_names(blocks: Sequence[str]) -> list[str]:
    """The names by which the author calls itself in the title and the introduction."""
    names = [m[1] for text in blocks[:2] for title in _TITLES if (m := title.search(text[:200]))]
    for text in blocks[:_OPENING]:
        if "(" in text or "built" in text or text.startswith(("At ", "We ")) or "mean" in text:
            names += (m[1] for pattern in _INTRODUCTIONS if (m := pattern.search(text[:600])))
    if sum(len(_THE_PROVIDER.findall(text)) for text in blocks[:_OPENING]) >= _OFTEN:
        names.append("Service Provider")  # So one generator calls the developer.
    names += _mailbox_owner(" ".join(blocks))
    return [name.removeprefix("The ").rstrip(".") for name in names if name not in _NO_NAMES]


def _mailbox_owner(text: str) -> list[str]:
    """An author that never introduces itself is the one whose addresses and name recur."""
    return [
        name
        for name, times in Counter(_MAILBOX.findall(text.lower())).most_common(1)
        if times > 1 and len(re.findall(rf"(?<![@.\w]){name}\b", text, re.I)) >= _OWN_MENTIONS
    ]
