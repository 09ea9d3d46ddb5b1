"""Groups flows by data type and recipient, and asks the policy about each group."""

from collections.abc import Iterable
from typing import get_args

from policycheck.catalog.code.devices import UNTYPED
from policycheck.checks.scan.case import Case, finding_id, receiver
from policycheck.checks.scan.ways import CHANNEL_LABELS, recipient_label, route
from policycheck.model.app import Flow
from policycheck.model.base import Confidence
from policycheck.model.findings import Disclosure, Route

# From the route that matters most to the one that matters least.
CHECKS: dict[Route, str] = {
    "sent": "disclosure",
    "bridge": "data-bridge",
    "user": "data-handover",
    "own_device": "data-handover",
    "access": "data-access",
}
_CONFIDENCES = get_args(Confidence)
_EVIDENCE = ("traced", "observed", "sdk", "access")


def groups(flows: Iterable[Flow]) -> list[tuple[Route, tuple[Flow, ...]]]:
    """For each data type and recipient, the flows on its farthest route, best evidence first."""
    found: dict[tuple[str, str, str], dict[Route, list[Flow]]] = {}
    for flow in dict.fromkeys(flows):
        if way := route(flow):
            key = flow.data_type, flow.party, finding_id("", receiver(flow.party, flow.recipient))
            found.setdefault(key, {}).setdefault(way, []).append(flow)
    farthest = ((next(w for w in CHECKS if w in found[key]), found[key]) for key in sorted(found))
    return [(way, tuple(sorted(ways[way], key=_strength))) for way, ways in farthest]


def _strength(flow: Flow) -> tuple[int, int, int]:
    return _CONFIDENCES.index(flow.confidence), _EVIDENCE.index(flow.evidence), len(flow.path)


def disclosures(case: Case, supposed: Iterable[Flow] = ()) -> tuple[Disclosure, ...]:
    """Judge the case's flows, or else some that it is supposed to have."""
    return tuple(
        _judge(case, way, flows)
        for way, flows in groups(supposed or case.flows)
        if flows[0].data_type != UNTYPED or way == "sent"
    )


def _judge(case: Case, way: Route, flows: tuple[Flow, ...]) -> Disclosure:
    best = flows[0]
    third = best.party == "third"
    hosts = {flow.recipient or flow.host for flow in flows} - {None}
    kind = next((flow.recipient_kind for flow in flows if flow.recipient_kind), None)
    check = CHECKS[way]
    judgement = None
    if best.data_type == UNTYPED:
        check, reason = "untyped-device-data", "Data of unknown type cannot be checked."
    elif not case.policy.sentences:
        reason = "The policy could not be read." if case.has_policy else "No policy was given."
    else:
        direct = all(flow.handover or flow.channel in CHANNEL_LABELS for flow in flows)
        judgement = case.verdicts.judge(
            best.data_type, best.party, best.recipient if third else None, kind, direct=direct
        )
        reason = judgement.reason
    return Disclosure(
        id=finding_id(check, best.data_type, receiver(best.party, best.recipient)),
        data_type=best.data_type,
        data_label=case.ontology.label(best.data_type),
        party=best.party,
        recipient=best.recipient if third else hosts.pop() if len(hosts) == 1 else None,
        recipient_label=recipient_label(way, flows),
        recipient_kind=kind,
        route=way,
        verdict=judgement.verdict if judgement else None,
        confidence=best.confidence,
        special=case.ontology.is_special(best.data_type),
        reason=reason,
        flows=flows,
        quotes=case.quotes(judgement.affirming, judgement.denying) if judgement else (),
    )
