"""Parts of a denial that the encoder may pass over: a second verb, or a purpose."""

from collections.abc import Sequence

from policycheck.policy.extract.claims import DENYING, Claim, Code
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention

_ROW = 12
_JOINERS = frozenset({",", "or", "and", "/"})
_DENIED_BY = {"verb collect": Code.NOT_COLLECTED, "verb share": Code.NOT_SHARED}


def complete_denials(lines: Sequence[Line], claims: dict[Mention, Claim]) -> None:
    for mention, claim in claims.items():
        line, denials = lines[mention.line], claim.codes & DENYING
        if denials == {Code.NOT_SHARED} and _is_for_advertising(line, mention):
            claim.codes.add(Code.FOR_A_PURPOSE)
        elif denials:
            claim.codes |= _joined_verbs(line, claim)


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
