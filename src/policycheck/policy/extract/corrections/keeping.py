"""Plain statements of retention and deletion that the encoder passed over.

Few labels speak of these, and a promise that is missed accuses a chain's honest node. So where the
encoder says nothing of keeping in a sentence, its verbs and cues get a say. That is also how the
patterns in a user's `chain/cues.yaml` take effect.
"""

from collections.abc import Sequence

from policycheck.policy.extract.claims import AFFIRMING, Claim, Code
from policycheck.policy.extract.periods import retention_days
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention

_KEEPING = frozenset({Code.KEPT, Code.NOT_KEPT, Code.DELETED, Code.NOT_DELETED})
_KEEPS = ("verb retain", "verb save", "cue keeping.retention")
_DELETES = ("verb delete", "cue keeping.deletion")
_ELSEWHERE = ("cue children", "cue basis.legal", "cue basis.aggregate")
_LONGEST = 40
"""In a sentence of more words, a cue need not belong to the verb."""
_NEGATION_REACH = 3


def add_keeping(lines: Sequence[Line], claims: dict[Mention, Claim]) -> None:
    for line in lines:
        is_statement = line.block.kind != "heading" and not line.passage.text.endswith("?")
        is_read = any(claims[m].codes & _KEEPING and _is_whole(claims[m]) for m in line.mentions)
        if is_statement and not is_read and len(line.passage.words) <= _LONGEST:
            _add(line, claims)
        for mention in line.mentions:
            _keep_promise(line, claims[mention])


def _keep_promise(line: Line, claim: Claim) -> None:
    """ "We delete your data on request, unless the law forbids" is still about all of it."""
    mention, end = claim.mention, claim.mention.end + _LONGEST
    is_promise = claim.codes >= {Code.DELETED, Code.ON_REQUEST}
    if is_promise and line.places_within(mention.end, end, "exception", "cue scope.only"):
        if Code.LEGAL in claim.codes:
            claim.codes -= {Code.LEGAL, Code.KEPT}
        if line.passage.words[mention.start - 1].lower() == "your":
            claim.codes.discard(Code.NARROW)


def _is_whole(claim: Claim) -> bool:
    """False for an "it" that stands for nothing, and for a refusal that is about "some" data."""
    if claim.mention.form == "pronoun":
        return bool(claim.links.get("covers"))
    return not claim.codes >= {Code.NOT_DELETED, Code.NARROW}


def _add(line: Line, claims: dict[Mention, Claim]) -> None:
    codes = _codes(line)
    data = [mention for mention in line.mentions if mention.is_data]
    others = [mention for mention in line.mentions if not mention.is_data]
    if not codes or (Code.NOT_DELETED in codes and not others):
        return
    if not data:
        if not (whole := line.places("cue keeping.everything")):
            return
        data = [line.add_information(whole[0])]
    claim = claims.setdefault(data[0], Claim(data[0]))
    if Code.NOT_DELETED in codes:  # "We cannot delete the data that Acme holds."
        claim.codes -= {Code.NARROW, *AFFIRMING}
        claim.links["to"] = others[:1]
    claim.codes |= codes
    if data[0].form == "pronoun" and not claim.links.get("covers") and line.before:
        claim.links["covers"] = [m for m in line.before.mentions if m.is_data]


def _codes(line: Line) -> set[str]:
    """What the sentence's words say, if they leave no doubt."""
    if line.places(*_ELSEWHERE):
        return set()
    if line.places("cue keeping.no_copy"):
        return {Code.NOT_KEPT}
    keeps, deletes = line.places(*_KEEPS), line.places(*_DELETES)
    requested = {Code.ON_REQUEST} if line.places("cue keeping.request") else set()
    if keeps and retention_days(line.passage.text) is not None:
        is_limit = bool(line.places("cue keeping.ceiling"))
        return {Code.KEPT, *requested} if is_limit or not _is_negated(line, keeps[0]) else set()
    if not deletes:
        return set()
    if _is_negated(line, deletes[-1]):
        return {Code.NOT_DELETED}
    is_withheld = any(place.start > deletes[-1].start for place in line.places("negation"))
    return {Code.DELETED, *requested} if requested and not is_withheld else set()


def _is_negated(line: Line, verb: range) -> bool:
    return any(0 <= verb.start - place.stop < _NEGATION_REACH for place in line.places("negation"))
