"""Data whose type follows from the words around it."""

from collections.abc import Sequence

from policycheck.policy.extract.claims import AFFIRMING, Claim, Code
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention
from policycheck.policy.graph import CRASHES

_NOUNS = ("information", "type")
_PAYMENT = ("financial.payment",)


def settle_types(lines: Sequence[Line], claims: dict[Mention, Claim]) -> None:
    for line in lines:
        affirmed = [claims[m] for m in line.mentions if claims[m].codes & AFFIRMING]
        if affirmed:
            _means_of_locating(line, affirmed)
            _named_by_occasion(line, affirmed)
            _named_by_heading(line, affirmed[0])
    _taken_directly([claim for mention, claim in claims.items() if mention.values == _PAYMENT])
    for claim in claims.values():
        _taken_directly([claim])


def _means_of_locating(line: Line, affirmed: list[Claim]) -> None:
    """That location is found "by GPS or Wi-Fi" tells only vaguely that a network's name is sent."""
    types = (value for mention in line.mentions for value in mention.values)
    if any(one.startswith("location") for one in types) and not line.places("cue network.name"):
        for claim in affirmed:
            if claim.mention.values == ("device.wifi_network",):
                claim.mention.values = ("device",)


def _named_by_occasion(line: Line, affirmed: list[Claim]) -> None:
    """The data that is collected "in case of an error" is a crash report."""
    mentions = (claim.mention for claim in affirmed if claim.mention.form in _NOUNS)
    broad = (m for m in mentions if m.values in ((), ("device",), ("diagnostics",)))
    if line.places("cue occasion.crash") and (mention := next(broad, None)):
        mention.form, mention.values = "type", (*mention.values, CRASHES)


def _named_by_heading(line: Line, claim: Claim) -> None:
    """Under "Device information", a section's "we collect some information" is that."""
    above = line.parent
    is_open = claim.mention.form == "information" and not claim.links.get("covers")
    is_whole = Code.NARROW not in claim.codes and not claim.codes <= {Code.COLLECTED, Code.USED}
    if not is_open or is_whole or line.children:
        return
    if above is not None and above.block.kind == "heading" and len(above.mentions) == 1:
        named = [m for m in above.mentions if m.form == "type" and not m.is_general]
        if all(mention.form != "type" for mention in line.mentions):
            claim.links["covers"] = named


def _taken_directly(claims: list[Claim]) -> None:
    """Where we never get card details, the processor that has them took them itself."""
    if any(Code.NOT_COLLECTED in claim.codes for claim in claims):
        for claim in claims:
            if Code.SHARED in claim.codes and claim.links.get("to"):
                claim.codes = claim.codes - {Code.SHARED, Code.COLLECTED} | {Code.TAKEN}
            elif claim.codes & {Code.NOT_COLLECTED, Code.EXCEPTED} == {Code.NOT_COLLECTED}:
                claim.codes.discard(Code.SHARED)
