"""Notes on hosts that are neither a known company's nor recognisably the app's own."""

import json
from collections.abc import Iterable, Iterator, Sequence

from policycheck.checks.scan.case import Case, finding_id
from policycheck.model.app import Flow
from policycheck.model.base import Gap
from policycheck.model.findings import Disclosure, Finding, Grounds, Option, Remedy
from policycheck.model.prose import listed

CHECK = "recipient-unverified"


def find(case: Case, rows: Iterable[Disclosure]) -> Iterator[Finding]:
    hosts: dict[str, list[Flow]] = {}
    for flow in (flow for row in rows if row.route == "sent" for flow in row.flows):
        if flow.unverified and (host := flow.host or flow.recipient):
            hosts.setdefault(host.lower(), []).append(flow)
    for host, flows in hosts.items():
        data = listed(case.ontology.label(flow.data_type) for flow in flows)
        reason = (
            f"The app sends {data} to {host}: recipient unverified. The host is neither a known "
            "company's nor recognisably the app's own, and was judged as the developer's."
        )
        yield Finding(
            id=finding_id(CHECK, host),
            check=CHECK,
            severity="note",
            title=f"Recipient unverified: {host}",
            party="first",
            recipient=host,
            evidence=Grounds(reason=reason, flows=tuple(flows)),
            remedy=_remedy(json.dumps(host)),
        )


def marked(rows: Iterable[Disclosure], gaps: Sequence[Gap]) -> tuple[Disclosure, ...]:
    """Mark the verdicts that rest on taking a host for the developer's."""
    nameless = {gap.data_type for gap in gaps if gap.kind == "recipient" and not gap.subject}
    return tuple(
        _marked(row, row.data_type in nameless)
        if row.route == "sent" and row.party == "first"
        else row
        for row in rows
    )


def _marked(row: Disclosure, nameless: bool) -> Disclosure:
    if not nameless and not any(flow.unverified for flow in row.flows):
        return row
    label, reason = row.recipient_label, row.reason
    if nameless:
        is_all = not any(flow.host for flow in row.flows)
        label = "An unknown host" if is_all else f"{label}, and an unknown host"
    if row.verdict == "clear":
        reason += " That covers the developer's own hosts, and this one may be another company's."
    return row.model_copy(update={"unverified": True, "recipient_label": label, "reason": reason})


def _remedy(host: str) -> Remedy:
    own = Option(
        kind="configure",
        text="If it is yours, add it to the configuration:",
        snippet=f"own-hosts = [{host}]",
    )
    foreign = Option(
        kind="configure",
        text="If it is another company's, describe that company in sdks.yaml in a rules folder:",
        snippet=f"- {{name: NAME, company: COMPANY, kind: service_provider, hosts: [{host}], "
        "source: null}",
    )
    return Remedy(summary="Say whose host this is.", options=(own, foreign))
