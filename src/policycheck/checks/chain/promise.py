"""`chain-promise`: no onward transfer breaks a promise made upstream."""

from collections.abc import Iterator
from dataclasses import replace

from policycheck.catalog.ontology import within
from policycheck.catalog.text.chain import ChainRules
from policycheck.checks.chain.companies import company_key
from policycheck.checks.chain.disclosure import allows_device, destination, judgements
from policycheck.checks.chain.findings import add_sentence, finding, named
from policycheck.checks.chain.members import Member
from policycheck.checks.chain.routes import Chain, Route
from policycheck.checks.grading import grade
from policycheck.model.chain import ChainFinding, Hop
from policycheck.model.findings import Option
from policycheck.model.policy import Judgement, Practice
from policycheck.policy.recipients import Recipient, Recipients

CHECK = "chain-promise"


def find(chain: Chain) -> Iterator[ChainFinding]:
    """A node's own first hop is for `chain-disclosure` to judge."""
    broken: set[tuple[str, str, str]] = set()
    routes = [r for r in chain.routes if chain.members[r.path[0]].policy.denies_anything]
    for route in routes:
        origin = chain.members[route.path[0]]
        if len(route.hops) > 1 and (promise := _promise_against(chain, origin, route)):
            broken.add((origin.name, route.last.sender, route.data_type))
            yield _transfer(chain, origin, route, promise)
    for route in routes:
        origin, holder = chain.members[route.path[0]], chain.receiver(route.last)
        is_new = (origin.name, route.last.receiver, route.data_type) not in broken
        if holder and holder is not origin and is_new:
            yield from _admissions(chain, origin, holder, route)


def _promise_against(chain: Chain, origin: Member, route: Route) -> Judgement | None:
    hop, receiver = route.last, chain.receiver(route.last)
    if receiver is origin:
        return None
    to = chain.addressee(hop)
    if company_key(to.name) != company_key(origin.company):
        if not hop.third_party:  # The data has reached that company on an earlier hop.
            return None
        judgement = origin.policy.judge(route.data_type, to)
    elif hop.local or any(earlier.third_party for earlier in route.hops):
        return None
    else:
        judgement = origin.policy.judge(route.data_type)
        if receiver and receiver.is_device and allows_device(origin, judgement, receiver):
            return None
    return judgement if judgement.denying and not (hop.local and hop.outside) else None


def _transfer(chain: Chain, origin: Member, route: Route, promise: Judgement) -> ChainFinding:
    hop, data = route.last, chain.label(route.data_type)
    sender, to = chain.members[hop.sender], chain.addressee(hop)
    sent, _ = judgements(chain, hop)
    stop = f"{sender.company}: stop {sender.name} from sending {data} to {hop.receiver}."
    sentence = f"We share your {data} with {to.name or 'our service providers'}."
    correct = sentence if hop.third_party else f"We collect your {data}."
    outsider = to if hop.third_party else None
    severity, remark = grade(promise.verdict, route.data_type, outsider, chain.ontology)
    return finding(
        CHECK,
        route,
        key=(origin.name, hop.sender, hop.receiver),
        severity=severity,
        title=f"{named(sender)} passes {data} on to {destination(chain, hop)}, "
        f"against a promise in the policy of {origin.name}",
        reason=f"The data comes from {named(origin)}. {promise.reason} {remark}".rstrip(),
        quotes=(
            *origin.quotes(promise.affirming, promise.denying),
            *(sender.quotes(sent.affirming[:2]) if sent else ()),
        ),
        silent=[sender] if sent and sent.verdict == "omitted" else [],
        fixer=sender,
        fix=f"stop the transfer, or {_they(origin, sender)} correct the promise",
        options=(
            Option(kind="remove_call", text=stop),
            add_sentence(origin, correct, promise.denying),
        ),
        verdict=promise.verdict,
    )


def _admissions(
    chain: Chain, origin: Member, holder: Member, route: Route
) -> Iterator[ChainFinding]:
    """A policy may admit to a transfer that no link shows: "we share it with advertisers"."""
    for practice in holder.policy.report.practices:
        if not _is_onward(practice, route.data_type) or _is_in_chain(chain, practice):
            continue
        promise = origin.policy.judge(route.data_type, _addressee(chain, practice))
        if promise.verdict != "denied":
            continue
        data, to = chain.label(route.data_type), practice.recipient or "third parties"
        onward = Hop(
            sender=holder.name,
            receiver=to,
            data_type=route.data_type,
            outside=True,
            third_party=True,
            confidence="medium",
        )
        is_limited = practice.choice == "consent" or "service_provider" in practice.recipient_kinds
        yield finding(
            CHECK,
            Route(route.data_type, (*route.hops, onward)),
            key=(origin.name, holder.name, to),
            severity="weak" if is_limited else "strong",
            title=f"{named(holder)} says that it shares {data} with {to}, "
            f"against a promise in the policy of {origin.name}",
            reason=f"The data comes from {named(origin)}. {promise.reason}",
            quotes=(*origin.quotes((), promise.denying), *holder.quotes([practice.sentence])),
            fixer=holder,
            fix=f"stop sharing this data, or {_they(origin, holder)} correct the promise",
            options=[add_sentence(origin, f"We share your {data} with {to}.", promise.denying)],
            verdict=promise.verdict,
        )


def _is_onward(practice: Practice, data_type: str) -> bool:
    """Only a plain statement about this very data counts: the policy covers other data too."""
    stated = not (practice.denied or practice.implied or practice.basis or practice.unspecified)
    about = within(data_type, practice.data_type) and practice.data_type != "personal"
    return stated and about and practice.action == "share" and practice.party == "third"


def _is_in_chain(chain: Chain, practice: Practice) -> bool:
    """Links tell what goes to the chain's own companies."""
    fit = chain.catalog.view(Recipients).fit
    return any(fit(member.addressee, practice).is_named for member in chain.members.values())


def _addressee(chain: Chain, practice: Practice) -> Recipient:
    """The company, or any company of the kind, that a practice speaks of."""
    if practice.recipient_form == "anyone":
        return Recipient()
    name, kind = practice.recipient or "", next(iter(practice.recipient_kinds), None)
    found = chain.catalog.view(Recipients).find(name, kind)
    return replace(found, trades=chain.catalog.view(ChainRules).trades(name))


def _they(origin: Member, other: Member) -> str:
    return "else" if origin.is_with(other) else f"{origin.company} can"
