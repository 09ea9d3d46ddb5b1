"""The words in which every format describes a chain."""

from policycheck.model.chain import ChainFinding, ChainReport, Hop, Node

HOP_COLUMNS = (
    "From",
    "To",
    "Data",
    "Known from",
    "Sender's policy",
    "Receiver's policy",
    "Findings",
)
_FAULTS = {
    "chain-promise": "breaks a promise",
    "chain-deletion": "deletion",
    "chain-retention": "retention",
}
_ADDRESSES = {
    "intent": "intent action",
    "provider": "provider",
    "gatt": "characteristic",
    "mqtt": "topic",
    "wear": "Wear path",
}


def evidence(node: Node) -> str:
    """What was read of a node, beside its policy."""
    if node.code_read:
        return "code and traffic read" if node.traffic else "code read"
    return "traffic only; code not read" if node.traffic else "policy only; code not read"


def origin(hop: Hop) -> str:
    """How a hop is known: "declared", "topic home/power"."""
    ways = ["declared"] if hop.declared else []
    ways += (f"{_ADDRESSES.get(one.kind, one.kind)} {one.address}" for one in hop.addresses)
    if hop.flows and not hop.addresses:
        flow = hop.flows[0]
        seen = {"observed": "traffic", "sdk": "SDK"}.get(flow.evidence, "code")
        ways.append(f"{seen} ({flow.host})" if flow.host and not hop.outside else seen)
    return "; ".join(ways) or "the sender's policy"


def sender_verdict(hop: Hop) -> str:
    """A host outside the chain that may be another company's is never shown as clear."""
    if hop.sender_verdict == "clear" and hop.outside and any(f.unverified for f in hop.flows):
        return "unverified"
    return hop.sender_verdict or "not judged"


def receiver_verdict(hop: Hop) -> str:
    return hop.receiver_verdict or ("not in the chain" if hop.outside else "not judged")


def findings(report: ChainReport, hop: Hop) -> list[tuple[int, ChainFinding]]:
    """Those that arise on a hop, each with its number in the report."""
    return [(n, one) for n, one in enumerate(report.findings, 1) if one.id in hop.findings]


def fault(finding: ChainFinding) -> str:
    """What is wrong, in a few words. Both policies may be clear about a hop that has one."""
    words = _FAULTS.get(finding.check) or finding.verdict or "unknown data"
    return f"{words} ({'accepted' if finding.accepted else finding.severity})"
