"""`chain-deletion`: a promise of deletion reaches every copy."""

from collections.abc import Iterator, Sequence

from policycheck.checks.chain.commitments import Commitment
from policycheck.checks.chain.copies import Copy, copies, own, stores
from policycheck.checks.chain.findings import add_sentence, finding, named
from policycheck.checks.chain.members import Member
from policycheck.checks.chain.routes import Chain, Route
from policycheck.model.app import Flow
from policycheck.model.chain import ChainFinding
from policycheck.model.findings import Option, Severity
from policycheck.model.prose import listed

CHECK = "chain-deletion"
_PROMPT_DAYS = 31
"""Data that goes by itself within a month goes as soon as a request would have to be answered."""


def find(chain: Chain) -> Iterator[ChainFinding]:
    # The longest route comes first, so that a finding shows the whole path.
    for copy in sorted(copies(chain), key=lambda copy: -len(copy.route.hops)):
        if promises := _promises(copy.origin, copy.route.data_type, copy.keeper):
            if copy.keeper.policy.was_read:
                yield from _unpromised(chain, copy, promises)
            yield from _unerasable(chain, copy.origin, copy.keeper, copy.route, copy.stored)
    # The node that makes the promise may keep a copy too.
    for route in sorted(chain.routes, key=lambda route: -len(route.hops)):
        origin = chain.members[route.path[0]]
        if not route.hops[0].outside and _promises(origin, route.data_type, origin):
            yield from _unerasable(chain, origin, origin, route, stores(origin, route.data_type))


def _promises(origin: Member, data_type: str, keeper: Member) -> list[Commitment]:
    """Nothing is promised for a company whose copies the policy says that it cannot delete."""
    commitments = origin.policy.commitments
    if not origin.is_with(keeper):
        limits = (c for c in commitments.all if c.kind == "never_deletes")
        if commitments.about(data_type, commitments.for_partner(keeper.addressee, limits)):
            return []
    said = own(origin, data_type, "deletes", "never_deletes")
    return [c for c in said if c.kind == "deletes" and (keeper is origin or not c.on_device)]


def _unpromised(chain: Chain, copy: Copy, promises: list[Commitment]) -> Iterator[ChainFinding]:
    origin, keeper, data_type = copy.origin, copy.keeper, copy.route.data_type
    said = own(keeper, data_type, "deletes", "never_deletes")
    refusals = [one.sentence for one in said if one.kind == "never_deletes"]
    answers = [one for one in said if one.kind == "deletes"]
    if not refusals:  # "We delete it after a year" takes nothing from "we delete all on request".
        deletions = (c for c in keeper.policy.commitments.all if c.kind == "deletes")
        answers += keeper.policy.commitments.about(data_type, (c for c in deletions if not c.days))
    if any(answer.days is None for answer in answers):
        return
    severity: Severity = "strong" if copy.is_certain or not copy.is_relay else "note"
    fault = "refuses deletion" if refusals else "promises no deletion"
    periods = [one for one in own(keeper, data_type, "keeps") if one.is_bounded]
    if all(promise.days for promise in promises) and (answers or periods) and not refusals:
        return  # Both speak of periods, which `chain-retention` compares.
    if answers:
        if max(answer.days or 0 for answer in answers) <= _PROMPT_DAYS:
            return
        severity, fault = "weak", "promises deletion only after a fixed time"
    data = chain.label(data_type)
    keeps = "keeps" if copy.is_certain else "receives"
    doubt = "" if copy.is_certain else " Nothing says that it keeps no copy."
    kept = [one.sentence for one in (*copy.admitted, *answers) if one.sentence not in refusals]
    yield finding(
        CHECK,
        copy.route,
        key=(keeper.name, "policy"),
        severity=severity,
        title=f"{named(keeper)} {keeps} {data} that {origin.name} promises to delete, "
        f"and its policy {fault}",
        reason=f"The policy of {named(origin)} promises deletion, and the data reaches "
        f"{keeper.name}, whose policy {fault}.{doubt}",
        quotes=(*origin.quotes(p.sentence for p in promises), *keeper.quotes(kept, refusals)),
        silent=[] if refusals or answers else [keeper],
        flows=copy.stored[:1],
        fixer=keeper,
        fix=f"promise deletion in the policy of {keeper.name} and carry it out, or keep no copy",
        options=[add_sentence(keeper, f"We delete your {data} when you ask us to.", refusals)],
        confidence=None if copy.is_certain else "medium",
    )


def _unerasable(
    chain: Chain, origin: Member, keeper: Member, route: Route, stored: Sequence[Flow]
) -> Iterator[ChainFinding]:
    stuck = [flow for flow in stored if not keeper.can_erase(flow.store)]
    if not stuck:
        return
    data = chain.label(route.data_type)
    places = listed(sorted({flow.store or "storage" for flow in stuck}))
    is_unread = bool(keeper.app and keeper.app.gaps)
    doubt = " Part of its code was not read, and may do so." if is_unread else ""
    promises = _promises(origin, route.data_type, keeper)
    answers = own(keeper, route.data_type, "deletes")
    code = f"{keeper.company}: make {keeper.name} delete {places} when the user's data is deleted."
    yield finding(
        CHECK,
        route,
        key=(keeper.name, "code"),
        # A policy's promise may be meant for the company's servers more than for its own app.
        severity="weak" if is_unread or keeper is origin else "strong",
        title=f"{named(keeper)} stores {data} that {origin.name} promises to delete, "
        "and its code has no way to delete it",
        reason=f"The app writes the data to {places}, which no reachable code deletes.{doubt}",
        quotes=(
            *origin.quotes(promise.sentence for promise in promises),
            *keeper.quotes(answer.sentence for answer in answers),
        ),
        flows=stuck,
        fixer=keeper,
        fix=f"add code to {keeper.name} that deletes {places}, or stop storing the data",
        options=[Option(kind="review", text=code)],
        confidence="low" if all(flow.confidence == "low" for flow in stuck) else None,
    )
