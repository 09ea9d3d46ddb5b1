"""Data that the policy promises not to share, and that goes to a host whose owner is unknown."""

import json
from collections.abc import Callable, Iterator

from policycheck.checks.scan.case import Case
from policycheck.checks.scan.ways import route
from policycheck.model.app import Flow
from policycheck.model.base import Gap


def find(case: Case, breaks_denial: Callable[[Flow], bool]) -> Iterator[Gap]:
    """Yield one gap for each data type and host."""
    # A recording that shows the data on its way also shows the host, which is then judged.
    recorded = {flow.data_type for flow in case.flows if flow.evidence == "observed"}
    found: dict[tuple[str, str], Flow] = {}
    for flow in case.flows:
        if route(flow) != "sent" or flow.channel != "network" or flow.party != "first":
            continue
        key = flow.data_type, flow.host or ""
        is_doubtful = flow.unverified if flow.host else flow.data_type not in recorded
        if is_doubtful and key not in found and breaks_denial(flow):
            found[key] = flow
    return (_gap(case, found[key]) for key in sorted(found))


def _gap(case: Case, flow: Flow) -> Gap:
    if flow.host:
        whither = f"{flow.host}, which is neither a known company's nor recognisably the app's own"
        remedy = (
            f"If the host is yours, add own-hosts = [{json.dumps(flow.host)}] to the "
            "configuration. If it is another company's, correct the policy or stop sending it."
        )
    else:
        whither = "a host that could not be worked out from the code"
        remedy = (
            "Record the app while it sends this data, and scan with --traffic. If the host is "
            "yours or the user chooses it, you can accept the gap instead."
        )
    data = case.ontology.label(flow.data_type)
    return Gap(
        kind="recipient",
        message=f"The policy denies sharing {data}, and the app sends it to {whither}.",
        data_type=flow.data_type,
        subject=flow.host,
        site=flow.sink,
        remedy=remedy,
    )
