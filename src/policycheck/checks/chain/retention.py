"""`chain-retention`: no period downstream outlasts the one promised upstream."""

from collections.abc import Iterator
from math import inf

from policycheck.checks.chain.commitments import Commitment
from policycheck.checks.chain.copies import Copy, copies, own
from policycheck.checks.chain.findings import add_sentence, finding, named
from policycheck.checks.chain.routes import Chain
from policycheck.model.chain import ChainFinding
from policycheck.model.findings import Severity
from policycheck.model.prose import count

CHECK = "chain-retention"
_YEAR, _MONTH = 365, 30


def find(chain: Chain) -> Iterator[ChainFinding]:
    """For each keeper, the strictest promise comes first, and then the longest route."""
    promised = [
        (promise, copy)
        for copy in copies(chain)
        if copy.keeper.policy.was_read
        for on_request in (False, True)
        if (promise := _promise(copy, on_request))
    ]
    promised.sort(key=lambda pair: (pair[0].on_request, pair[0].days, -len(pair[1].route.hops)))
    for promise, copy in promised:
        periods = sorted(_periods(copy, promise), key=_days)
        if periods and _days(periods[-1]) > _days(promise):
            # Of several periods that are equally specific, it is unclear which holds for this data.
            is_certain = _days(periods[0]) > _days(promise)
            yield _outlasting(chain, copy, promise, periods[-1], "strong" if is_certain else "weak")
        elif not periods and not promise.on_request and (copy.is_certain or not copy.is_relay):
            yield _unstated(chain, copy, promise)


def _promise(copy: Copy, on_request: bool) -> Commitment | None:
    """The longest period that the origin allows. One that it gives for the keeper prevails."""
    commitments, data_type = copy.origin.policy.commitments, copy.route.data_type
    periods = [c for c in commitments.all if c.kind == "keeps" and c.days and not c.on_device]
    for_keeper = []
    if not copy.origin.is_with(copy.keeper):
        for_keeper = commitments.for_partner(copy.keeper.addressee, periods)
    general = [c for c in periods if not c.by_others]
    fitting = commitments.about(data_type, for_keeper) or commitments.about(
        data_type, (c for c in general if c.on_request == on_request)
    )
    longest = max(fitting, key=_days, default=None)
    return longest if longest and longest.is_bounded else None


def _periods(copy: Copy, promise: Commitment) -> list[Commitment]:
    """The keeper's periods that start when the promised one does, or else any."""
    commitments, data_type = copy.keeper.policy.commitments, copy.route.data_type
    periods = [c for c in commitments.all if c.kind == "keeps" and c.days and not c.by_others]
    alike = commitments.about(data_type, (c for c in periods if c.on_request == promise.on_request))
    if promise.on_request and not alike:
        deletions = own(copy.keeper, data_type, "deletes", "never_deletes")
        if any(one.kind == "deletes" and one.days is None for one in deletions):
            return []
    return alike or commitments.about(data_type, periods)


def _outlasting(
    chain: Chain, copy: Copy, promise: Commitment, period: Commitment, severity: Severity
) -> ChainFinding:
    origin, keeper, data = copy.origin, copy.keeper, chain.label(copy.route.data_type)
    shorter = f"We keep your {data} {_span(promise)}."
    longer = f"{keeper.company} keeps your {data} {_span(period)}."
    instead = [promise.sentence] if origin.is_with(keeper) else []
    return finding(
        CHECK,
        copy.route,
        key=(keeper.name,),
        severity=severity,
        title=f"{named(keeper)} keeps {data} {_span(period)}, longer than {origin.name} promises",
        reason=f"The policy of {named(origin)} says that it is kept {_span(promise)}.",
        quotes=(*origin.quotes([promise.sentence]), *keeper.quotes([period.sentence])),
        fixer=keeper,
        fix=f"shorten the period of {keeper.name}, unless the policy of {origin.name} states it",
        options=(
            add_sentence(keeper, shorter, [period.sentence]),
            add_sentence(origin, longer, instead),
        ),
    )


def _unstated(chain: Chain, copy: Copy, promise: Commitment) -> ChainFinding:
    origin, keeper, data = copy.origin, copy.keeper, chain.label(copy.route.data_type)
    return finding(
        CHECK,
        copy.route,
        key=(keeper.name,),
        severity="note",
        title=f"{named(keeper)} gives no retention period for {data}",
        reason=f"The policy of {named(origin)} says that it is kept {_span(promise)}. "
        f"Whether {keeper.name} holds to that cannot be told.",
        quotes=(
            *origin.quotes([promise.sentence]),
            *keeper.quotes(one.sentence for one in copy.admitted),
        ),
        silent=[keeper],
        fixer=keeper,
        fix=f"state a period in the policy of {keeper.name}",
        options=[add_sentence(keeper, f"We keep your {data} {_span(promise)}.")],
    )


def _days(commitment: Commitment) -> float:
    return commitment.days or 0


def _span(commitment: Commitment) -> str:
    """As "for 30 days", "for 5 years" or "indefinitely"."""
    if commitment.days == inf:
        return "indefinitely"
    days = int(_days(commitment))
    if days % _YEAR == 0:
        length = count(days // _YEAR, "year")
    elif days % _MONTH == 0 and days > 3 * _MONTH:
        length = count(days // _MONTH, "month")
    else:
        length = count(days, "day")
    return f"for {length}" + " after a request to delete it" * commitment.on_request
