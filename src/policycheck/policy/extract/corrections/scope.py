"""Denials that are about less than all data. One misread as a blanket spoils every verdict."""

from collections.abc import Sequence

from policycheck.policy.extract.claims import DENYING, Claim, Code
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention

_REACH = 40
_LONGEST_PHRASE = 6
_MOST = 12
_PEOPLE = frozenset({"you", "user", "users", "anyone", "individual", "individuals", "use"})
_LEAVING_WHOLE = ("cue scope.whole", "verb", "negation", "exception", "we")
_POSSIBLE = "cue scope.possible"


def limit_denials(lines: Sequence[Line], claims: dict[Mention, Claim]) -> None:
    for mention, claim in claims.items():
        line = lines[mention.line]
        if claim.codes.isdisjoint(DENYING):
            continue
        if line.places_within(mention.end, mention.end + _REACH, "cue scope.other_purpose"):
            claim.codes -= DENYING
        elif mention.is_general and (_is_partial(line, claim) or _is_a_title(line, claim, claims)):
            claim.codes.add(Code.NARROW)


def _is_a_title(line: Line, claim: Claim, claims: dict[Mention, Claim]) -> bool:
    """Under "No data collection", the section's own denial says how much is meant."""
    beneath = (m for child in line.children[:_MOST] for m in child.mentions[:_MOST])
    return line.block.kind == "heading" and any(
        m.is_general and claims[m].codes & claim.codes & DENYING for m in beneath
    )


def _is_partial(line: Line, claim: Claim) -> bool:
    mention, denials = claim.mention, claim.codes & DENYING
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
    is_title = (
        line.passage.words[0].isalpha()
        and not line.passage.text.endswith((".", "!"))
        and line.block.kind != "cell"
    )
    around = (line, *line.ancestors()[: 0 if line.block.kind == "paragraph" else 2])
    has_no = any(x.places("negation", "information none", "recipient nobody") for x in around)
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
