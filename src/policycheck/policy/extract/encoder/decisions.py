"""Turns the encoder's chances into claims."""

from collections.abc import Sequence
from typing import get_args

from policycheck.model.base import RecipientKind
from policycheck.policy.extract.claims import GROUPS, HAS_RECIPIENTS, Claim, Code
from policycheck.policy.extract.encoder.pairs import RELATIONS, Pairs
from policycheck.policy.extract.encoder.scores import Encoder, Scores
from policycheck.policy.extract.silence import drop_silent
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention

_LIKELY = 0.5
_SURE_OF_VALUE = 0.6
_SURE_OF_NEW_TYPE = 0.8
_SURE_OF_ALL = 0.5
_LEAD_IN_MENTIONS = 12
_SURE_OF_SHARING = 0.7
_DENIALS = frozenset({Code.NOT_COLLECTED, Code.ONLY_ON_DEVICE})
_KINDS = frozenset({*get_args(RecipientKind), "other"})
_OF_RECIPIENTS = frozenset({Code.IN_USE, Code.NOT_IN_USE, Code.NARROW})
_OF_DATA = frozenset(Code) - {Code.IN_USE, Code.NOT_IN_USE}


def decide(lines: Sequence[Line], encoder: Encoder) -> dict[Mention, Claim]:
    """Return a claim for each mention. The lines gain those that the encoder found."""
    scored = encoder.score(lines)
    for line in lines:
        line.mentions = []
    for mention, scores in scored.items():
        if _settle_value(mention, scores, encoder):
            lines[mention.line].mentions.append(mention)
    drop_silent(lines)
    claims: dict[Mention, Claim] = {}
    for line in lines:
        line.mentions.sort(key=lambda mention: mention.start)
        for mention in line.mentions:
            said = scored[mention].chances
            codes = _codes(mention, said) or _faint_denial(mention, line, said)
            claims[mention] = Claim(mention, codes)
    pairs = Pairs(lines)
    for mention, claim in claims.items():
        if mention.is_data and claim.codes & HAS_RECIPIENTS:
            chances = _links(mention, pairs, scored, encoder, is_data=False)
            _choose_recipients(claim, chances)
            if Code.SHARED in claim.codes and not claim.links.get("to"):
                claim.links["to"] = _in_lead_in(lines[mention.line], claims)
        if mention.is_data and _points_back(claim, lines[mention.line], scored[mention]):
            chances = _links(mention, pairs, scored, encoder, is_data=True)
            line = lines[mention.line]
            near = {m: p for m, p in chances["covers"].items() if _is_in_reach(line, lines[m.line])}
            covered = _likely(near, at_least_one=True)
            # Of two definitions in a row, a term takes its own.
            own = [
                m for m in covered if m.line == mention.line and Code.DEFINING in claims[m].codes
            ]
            claim.links["covers"] = own or covered
    return claims


def _is_in_reach(line: Line, other: Line) -> bool:
    """In a list, "this data" does not stand for what lies under another entry or heading."""
    if line.block.kind != "item" or line.parent is None or other.block is line.block:
        return True
    above = line.ancestors()
    return any(other.block is one.block for one in above) or line.parent in other.ancestors()


def _in_lead_in(line: Line, claims: dict[Mention, Claim]) -> list[Mention]:
    """An item that is shared with no one in particular goes to those whom its lead-in names."""
    if line.block.kind != "item" or line.parent is None or line.parent.block.kind == "heading":
        return []
    return [m for m in line.parent.mentions[:_LEAD_IN_MENTIONS] if Code.IN_USE in claims[m].codes]


def _points_back(claim: Claim, line: Line, scores: Scores) -> bool:
    """A pronoun always stands for something, and "this information" mostly does."""
    mention = claim.mention
    if mention.form == "pronoun" and claim.codes:
        return True
    return scores.chances["covers"] >= (_LIKELY / 2 if line.is_pointed_at(mention) else _LIKELY)


def _settle_value(mention: Mention, scores: Scores, encoder: Encoder) -> bool:
    """Take the encoder's type or kind where it has a better one. Return whether to keep it."""
    if mention.known:
        is_open = mention.form != "name" and all(map(encoder.knows, mention.values))
        if not is_open or scores.chances["retyped"] < _LIKELY:
            return True
    value = scores.value
    is_new_data = mention.is_data and not mention.known
    if scores.value_chance < (_SURE_OF_NEW_TYPE if is_new_data else _SURE_OF_VALUE):
        return mention.known
    if value in ("information", "name", "anyone"):
        mention.form = (
            "information" if value == "information" else "name" if value == "name" else "anyone"
        )
        mention.values = ()
    else:
        mention.form, mention.values = "kind" if value in _KINDS else "type", (value,)
    return True


def _codes(mention: Mention, chances: dict[str, float]) -> set[str]:
    allowed = _OF_DATA if mention.is_data else _OF_RECIPIENTS
    codes: set[str] = {code for code in allowed if chances[code] >= _LIKELY}
    if not mention.is_data:
        if Code.NOT_IN_USE in codes and chances[Code.IN_USE] >= _LIKELY:
            codes.discard(Code.NOT_IN_USE)
        return codes
    if chances[Code.DELETED] + chances[Code.NOT_DELETED] >= _LIKELY:
        codes = codes - {*"dD"} | {max("dD", key=chances.__getitem__)}
    for group, members in GROUPS.items():
        if chances[group] >= _LIKELY and codes.isdisjoint(members):
            codes.add(max(members, key=chances.__getitem__))
    if Code.ALL_LISTED in codes or chances[Code.NARROW] < _SURE_OF_VALUE:
        codes.discard(Code.NARROW)
    # A statement about all data decides every verdict, so it needs more than an even chance.
    if mention.is_general:
        for denial in codes & _DENIALS:
            if chances[denial] * (1 - chances[Code.NARROW]) < _SURE_OF_ALL:
                codes.add(Code.NARROW)
        codes -= {code for code in "sS" if max(chances[code], chances["t"]) < _SURE_OF_SHARING}
    # One mention is not both collected and withheld, unless that is the stated exception.
    if Code.COLLECTED in codes and Code.EXCEPTED not in codes:
        for denial in codes & _DENIALS:
            codes.discard(min(denial, Code.COLLECTED, key=chances.__getitem__))
    return codes


def _faint_denial(mention: Mention, line: Line, chances: dict[str, float]) -> set[str]:
    """With "no" or "never" right beside it, a denial needs less certainty."""
    is_negated = line.places_within(mention.start - 1, mention.end + 2, "negation")
    is_likely = chances[Code.NOT_COLLECTED] * (1 - chances[Code.NARROW]) >= _LIKELY / 2
    return {Code.NOT_COLLECTED} if mention.is_data and is_negated and is_likely else set()


def _links(
    mention: Mention,
    pairs: Pairs,
    scored: dict[Mention, Scores],
    encoder: Encoder,
    *,
    is_data: bool,
) -> dict[str, dict[Mention, float]]:
    """For each relation, its chance with each of the mention's candidates."""
    others = pairs.candidates(mention, is_data=is_data)
    if not others:
        return {relation: {} for relation in RELATIONS}
    features = [pairs.features(mention, other) for other in others]
    chances = encoder.link(scored[mention].vector, [scored[o].vector for o in others], features)
    return {
        relation: dict(zip(others, column, strict=True))
        for relation, column in zip(RELATIONS, chances.T.tolist(), strict=True)
    }


def _choose_recipients(claim: Claim, chances: dict[str, dict[Mention, float]]) -> None:
    """A claim that only affirms, or only denies, leaves no doubt about which relation it has."""
    denies, affirms = Code.NOT_SHARED in claim.codes, bool(claim.codes & HAS_RECIPIENTS - {"S"})
    if denies and affirms:
        to, not_to = chances["to"], chances["not_to"]
        claim.links["to"] = [m for m in _likely(to) if to[m] >= not_to[m]]
        claim.links["not_to"] = [m for m in _likely(not_to) if to[m] < not_to[m]]
    else:
        either = {m: chance + chances["not_to"][m] for m, chance in chances["to"].items()}
        chosen = _likely(either, at_least_one=Code.TAKEN in claim.codes)
        if not chosen and Code.SHARED in claim.codes:  # Its own sentence needs less certainty.
            own = {m: chance for m, chance in either.items() if m.line == claim.mention.line}
            chosen = _likely(own, at_least_one=True)
        claim.links["not_to" if denies else "to"] = chosen


def _likely(chances: dict[Mention, float], *, at_least_one: bool = False) -> list[Mention]:
    best = max(chances.values(), default=0)
    limit = min(_LIKELY, max(best / 2, 0.1)) if at_least_one else _LIKELY
    return [mention for mention, chance in chances.items() if chance >= limit]
