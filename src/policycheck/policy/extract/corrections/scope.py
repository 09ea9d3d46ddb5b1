"""Denials that are about less than all data. One misread as a blanket spoils every verdict."""

from collections.abc import Sequence

from policycheck.policy.extract.claims import GROUPS, Claim, Code
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention

_DENYING = frozenset({*GROUPS["withheld"], Code.NOT_SHARED})
_REACH = 40
_LONGEST_PHRASE = 6
_FORM_REACH = 2
_REST_REACH = 4
_MOST = 12
_ROW = 12
_JOINERS = frozenset({",", "or", "and", "/"})
_PEOPLE = frozenset({"you", "user", "users", "anyone", "individual", "individuals", "use"})
_DENIED_BY = {"verb collect": Code.NOT_COLLECTED, "verb share": Code.NOT_SHARED}
_LEAVING_WHOLE = ("cue scope.whole", "verb", "negation", "exception", "we")
_POSSIBLE = "cue scope.possible"


def limit_denials(lines: Sequence[Line], claims: dict[Mention, Claim]) -> None:
    for mention, claim in claims.items():
        line = lines[mention.line]
        if claim.codes.isdisjoint(_DENYING):
            continue
        if Code.NOT_SHARED in claim.codes and line.places("cue scope.else"):
            claim.codes.add(Code.EXCEPTED)
        if claim.codes & _DENYING == {Code.NOT_SHARED} and _is_for_advertising(line, mention):
            claim.codes.add(Code.FOR_A_PURPOSE)
        if line.places_within(mention.end, mention.end + _REACH, "cue scope.other_purpose"):
            claim.codes -= _DENYING
            continue
        claim.codes |= _joined_verbs(line, claim)
        if line.places_within(mention.start - _REST_REACH, mention.start, "cue scope.rest"):
            claim.codes = claim.codes - {Code.NARROW} | {Code.EXCEPTED}
        if mention.is_general and (_is_partial(line, claim) or _is_a_title(line, claim, claims)):
            claim.codes.add(Code.NARROW)
        if _yields(line, mention) or _follows_a_recipient(lines, claim, claims):
            claim.codes.add(Code.EXCEPTED)


def _is_for_advertising(line: Line, mention: Mention) -> bool:
    """True of "not shared for advertising", but not of "not shared, or used for advertising"."""
    purposes = line.places_within(mention.end, mention.end + _ROW, "cue scope.advertising")
    between = line.passage.words[mention.end : purposes[0].start] if purposes else ["or"]
    return {"or", "nor", "and"}.isdisjoint(between)


def _joined_verbs(line: Line, claim: Claim) -> set[str]:
    """ "We do not collect or share it" denies both, whichever of the two the encoder saw."""
    start = claim.mention.start
    negations = line.places_within(start - _ROW, start, "negation")
    if not negations or not claim.codes <= {*_DENIED_BY.values()} or claim.links.get("not_to"):
        return set()
    first = negations[-1].stop
    if not line.places_within(first - _ROW, first, "we"):
        return set()
    verbs = line.places_within(first, start, "verb")
    plain = {*range(first, verbs[-1].start if verbs else first)}.difference(*verbs)
    if not _JOINERS.issuperset(line.passage.words[index] for index in plain):
        return set()
    return {code for verb, code in _DENIED_BY.items() if line.places_within(first, start, verb)}


def _is_a_title(line: Line, claim: Claim, claims: dict[Mention, Claim]) -> bool:
    """Under "No data collection", the section's own denial says how much is meant."""
    beneath = (m for child in line.children[:_MOST] for m in child.mentions[:_MOST])
    return line.block.kind == "heading" and any(
        m.is_general and claims[m].codes & claim.codes & _DENYING for m in beneath
    )


def _yields(line: Line, mention: Mention) -> bool:
    """Whether it denies one form of a type, or speaks for children alone."""
    if mention.form != "type" or mention.is_general:
        return False
    forms = line.places_within(mention.start - _FORM_REACH, mention.end + 1, "cue scope.form")
    if any(mention.start == form.stop or mention.end == form.start for form in forms):
        return True
    return any(above.parent and above.places("cue children") for above in line.ancestors()[:2])


def _follows_a_recipient(lines: Sequence[Line], claim: Claim, claims: dict[Mention, Claim]) -> bool:
    """In "Acme counts visits. We do not share the data", no one further gets it."""
    mention, line = claim.mention, lines[claim.mention.line]
    is_known = line.is_pointed_at(mention) or line.passage.words[mention.start - 1] == "the"
    if Code.NOT_SHARED not in claim.codes or mention.form != "information" or not is_known:
        return False
    earlier = (x for x in lines[max(0, line.index - _MOST) : line.index] if x.parent is line.parent)
    return any(Code.IN_USE in claims[m].codes for x in earlier for m in x.mentions[:_MOST])


def _is_partial(line: Line, claim: Claim) -> bool:
    mention, denials = claim.mention, claim.codes & _DENYING
    is_removed = line.places_within(0, mention.start, "verb delete")
    if denials == {Code.ON_DEVICE} and (is_removed or line.places(_POSSIBLE)):
        return True  # "Uninstalling removes the local data"; "it may be stored locally".
    if denials == {Code.NOT_SHARED} and _promises_nothing(line):
        return True
    if any(other.places("cue scope.part") for other in (line, *line.ancestors()[:1])):
        return True
    return _has_topic(line, mention) or (
        mention.form == "information" and _is_qualified(line, mention)
    )


def _has_topic(line: Line, mention: Mention) -> bool:
    """True of "data relating to payments", but not of "data relating to you"."""
    return any(
        _PEOPLE.isdisjoint(line.passage.words[place.stop : place.stop + 2])
        for place in line.places_within(mention.end, mention.end + 1, "cue scope.topic")
    )


def _promises_nothing(line: Line) -> bool:
    """True of "not shared, except as described here", and of a title that has no "not" at all."""
    is_title = not line.passage.text.endswith((".", "!")) and line.block.kind == "paragraph"
    has_no = line.places("negation", "information none", "recipient nobody")
    return bool(line.places("cue scope.as_described")) or (is_title and not has_no)


def _is_qualified(line: Line, mention: Mention) -> bool:
    """True of "statistics", "this data" and "weather data", but not of "your data"."""
    if line.places_within(mention.start, mention.start + 1, "information measure"):
        return True
    if not line.places_within(mention.start, mention.start + 1, "information "):
        return False
    if mention.start == 0 or not line.passage.words[mention.start - 1].isalpha():
        return False
    before = line.places_within(mention.start - _LONGEST_PHRASE, mention.start, *_LEAVING_WHOLE)
    return all(place.stop != mention.start for place in before)
