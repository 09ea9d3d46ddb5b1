"""Denials that leave room for what the policy affirms elsewhere."""

from collections.abc import Sequence

from policycheck.policy.extract.claims import DENYING, Claim, Code
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention

_FORM_REACH = 2
_REST_REACH = 4
_MOST = 12


def leave_room(lines: Sequence[Line], claims: dict[Mention, Claim]) -> None:
    for mention, claim in claims.items():
        line = lines[mention.line]
        if _is_about_paying(line, mention):
            claim.codes.discard(Code.NOT_IN_USE)  # "The premium plan has no ads."
        if claim.codes.isdisjoint(DENYING):
            continue
        if line.places_within(mention.start - _REST_REACH, mention.start, "cue scope.rest"):
            claim.codes = claim.codes - {Code.NARROW} | {Code.EXCEPTED}
        is_else = Code.NOT_SHARED in claim.codes and line.places("cue scope.else")
        is_loose = line.places_within(mention.start - _MOST, mention.start, "cue scope.loose")
        is_limited = is_else or is_loose or _yields(line, mention)
        if is_limited or _follows_a_recipient(lines, claim, claims):
            claim.codes.add(Code.EXCEPTED)


def _is_about_paying(line: Line, mention: Mention) -> bool:
    is_beside = line.places_within(mention.start - _MOST, mention.start, "cue scope.paid")
    above = (x for x in line.ancestors()[:1] if x.index and line.block.kind == "item")
    return bool(is_beside) or any(x.places("cue scope.paid") for x in above)


def _yields(line: Line, mention: Mention) -> bool:
    """Whether it denies one form of a type, or holds only for children or for one feature."""
    if mention.form != "type" or mention.is_general:
        return False
    forms = line.places_within(mention.start - _FORM_REACH, mention.end + 1, "cue scope.form")
    if any(mention.start == form.stop or mention.end == form.start for form in forms):
        return True
    limits = "cue children", "cue scope.part"
    return any(above.parent and above.places(*limits) for above in line.ancestors()[:2])


def _follows_a_recipient(lines: Sequence[Line], claim: Claim, claims: dict[Mention, Claim]) -> bool:
    """In "Acme counts visits. We do not share the data", no one further gets it."""
    mention, line = claim.mention, lines[claim.mention.line]
    is_known = line.is_pointed_at(mention) or line.passage.words[mention.start - 1] == "the"
    if Code.NOT_SHARED not in claim.codes or mention.form != "information" or not is_known:
        return False
    earlier = (x for x in lines[max(0, line.index - _MOST) : line.index] if x.parent is line.parent)
    return any(Code.IN_USE in claims[m].codes for x in earlier for m in x.mentions[:_MOST])
