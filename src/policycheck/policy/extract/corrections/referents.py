"""Who gets the data, where the text says "these companies", "third parties" or nothing."""

from collections.abc import Sequence

from policycheck.policy.extract.claims import Claim, Code
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention

_RECALLED = 3
"""How many sentences back they may have been named."""
_MOST = 12
_CLAUSE = 8
"""How many words after a recipient the work that it does for us may be stated."""
_PROVIDER = ("service_provider",)


def resolve_recipients(lines: Sequence[Line], claims: dict[Mention, Claim]) -> None:
    for claim in claims.values():
        line = lines[claim.mention.line]
        _under_a_name(claim, line)
        if Code.TAKEN in claim.codes:
            _settle_taker(claim, lines, claims)
        if Code.SHARED in claim.codes and not claim.links.get("to"):
            _complete(claim, line, claims)
        if Code.NOT_SHARED in claim.codes and not claim.links.get("not_to"):
            _aim(claim, line)
    receivers = dict.fromkeys(m for claim in claims.values() for m in claim.links.get("to", ()))
    meant: dict[Mention, list[Mention]] = {}
    for mention in (mention for mention in receivers if mention.form == "anyone"):
        line = lines[mention.line]
        if named := _named_before(mention, lines, claims):
            meant[mention] = named
        elif _works_for_us(line, mention):
            mention.form, mention.values = "kind", _PROVIDER
        elif line.places_within(mention.end, mention.end + 2, "cue scope.open_list"):
            claims[mention].codes.discard(Code.NARROW)
        elif line.places("cue scope.as_follows"):
            claims[mention].codes.add(Code.NARROW)
    for claim in claims.values():
        if linked := claim.links.get("to"):
            claim.links["to"] = list(dict.fromkeys(m for x in linked for m in meant.get(x, [x])))


def _complete(claim: Claim, line: Line, claims: dict[Mention, Claim]) -> None:
    """Data that is shared with no one in particular goes to whoever follows "with" or "to"."""
    denied = claim.links.get("not_to", ())
    if following := [m for m in _following(claim.mention, line) if m not in denied]:
        claim.links["to"] = following
    elif _is_the_users_doing(line, claims):
        claim.codes.add(Code.USER_DIRECTED)


def _settle_taker(claim: Claim, lines: Sequence[Line], claims: dict[Mention, Claim]) -> None:
    """What no one is said to take goes to a service named nearby, or else to us.

    What is collected "through Acme" is ours as well.
    """
    line = lines[claim.mention.line]
    if not claim.links.get("to") and Code.SHARED not in claim.codes:
        near = lines[max(0, line.index - _RECALLED) : line.index + _RECALLED]
        described = (m for x in near if x.parent is line.parent for m in _described(x))
        claim.links["to"] = [m for m in described if Code.IN_USE in claims[m].codes]
        if not claim.links["to"]:
            claim.codes = claim.codes - {Code.TAKEN} | {Code.COLLECTED}
    means = (m for m in claim.links.get("to", ()) if m.line == line.index and m.start)
    if any(line.passage.words[m.start - 1] in ("via", "through") for m in means):
        claim.codes |= set() if Code.NOT_COLLECTED in claim.codes else {Code.COLLECTED}


def _aim(denial: Claim, line: Line) -> None:
    """ "Not to the police, unless we must" promises nothing of anyone else."""
    for other in _following(denial.mention, line):
        is_turned = line.places_within(0, other.start, "exception", "cue scope.only")
        is_receiver = other in denial.links.get("to", ()) and Code.EXCEPTED not in denial.codes
        if not (is_turned or is_receiver):
            denial.links["not_to"] = [other]


def _following(data: Mention, line: Line) -> list[Mention]:
    """The recipient straight after "with" or "to", if no others follow it."""
    later = line.mentions_within(data.end, data.end + _CLAUSE)
    is_led = later and line.passage.words[later[0].start - 1].lower() in ("with", "to")
    return later if is_led and len(later) == 1 and later[0].form in ("name", "kind") else []


def _under_a_name(claim: Claim, line: Line) -> None:
    """What is gathered under the title "Acme", and not said to be by us, goes to Acme."""
    is_gathered = not claim.codes.isdisjoint({Code.COLLECTED, Code.SHARED, Code.TAKEN})
    if claim.mention.form != "type" or not is_gathered:
        return
    for above in (line, *line.ancestors()[:2]):
        names = [m for m in above.mentions[:_MOST] if m.form == "name"]
        if above.places("we") or (names and (above is line or len(names) > 1)):
            return
        if names:
            if len(above.passage.words) <= _CLAUSE:
                claim.codes |= set() if Code.SHARED in claim.codes else {Code.TAKEN}
                claim.links["to"] = list(dict.fromkeys([*claim.links.get("to", ()), *names]))
            return


def _is_the_users_doing(line: Line, claims: dict[Mention, Claim]) -> bool:
    """Whether a sentence that names no company has the user pass data on."""
    return bool(line.places("cue basis.user_directed")) or any(
        mention.values == ("users",) or Code.USER_DIRECTED in claims[mention].codes
        for mention in line.mentions[:_MOST]
    )


def _named_before(
    mention: Mention, lines: Sequence[Line], claims: dict[Mention, Claim]
) -> list[Mention]:
    """Those of the nearest sentence of its section that names any, or else of its heading."""
    line = lines[mention.line]
    is_theirs = line.passage.words[mention.start].lower() == "their"
    if not (is_theirs or line.is_pointed_at(mention)) or line.children:
        return []
    for earlier in reversed(lines[max(0, line.index - _RECALLED) : line.index]):
        is_near = earlier.sentence.headings == line.sentence.headings
        if is_near and (used := [m for m in _described(earlier) if Code.IN_USE in claims[m].codes]):
            return used
    return _in_heading(line)


def _works_for_us(line: Line, mention: Mention) -> bool:
    """True of "third parties who help us", and of those under the heading "Service providers"."""
    said = line.places_within(mention.end, mention.end + _CLAUSE + 1, "cue recipient.works_for_us")
    return bool(said) or [other.values for other in _in_heading(line)] == [_PROVIDER]


def _in_heading(line: Line) -> list[Mention]:
    heading = next((above for above in line.ancestors() if above.block.kind == "heading"), None)
    return _described(heading) if heading else []


def _described(line: Line) -> list[Mention]:
    return [mention for mention in line.mentions[:_MOST] if mention.form in ("name", "kind")]
