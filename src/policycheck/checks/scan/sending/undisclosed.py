"""The main check: data that leaves the app, and that the policy does not clearly disclose."""

from collections.abc import Iterable, Iterator

from policycheck.checks.grading import grade, with_doubt
from policycheck.checks.scan.case import Case
from policycheck.checks.scan.remedies import remedy
from policycheck.model.base import Verdict
from policycheck.model.findings import Disclosure, Finding, Grounds, Severity
from policycheck.model.prose import capital, listed
from policycheck.policy.recipients import Recipients

_FAULTS = {
    "vague": "the policy says so only vaguely",
    "contradicted": "the policy both states and denies it",
    "omitted": "the policy does not say so",
    "denied": "the policy denies it",
}
_OTHER_DESTINATIONS = {
    "sms": "by SMS",
    "bluetooth": "over Bluetooth",
    "other_app": "to another app",
}


def find(case: Case, rows: Iterable[Disclosure]) -> Iterator[Finding]:
    for row in rows:
        if row.route == "sent" and row.verdict and row.verdict in _FAULTS:
            deed = f"The app sends {row.data_label} {destination(row)}"
            yield finding(case, row, row.verdict, deed)


def finding(case: Case, row: Disclosure, verdict: Verdict, deed: str) -> Finding:
    """`deed` says what happens to the data, and opens the title."""
    severity, remark = _severity(case, row, verdict)
    return Finding(
        id=row.id,
        check="disclosure",
        severity=severity,
        title=f"{deed}, and {_FAULTS[verdict]}",
        verdict=verdict,
        data_type=row.data_type,
        party=row.party,
        recipient=row.recipient,
        confidence=row.confidence,
        evidence=Grounds(reason=_reason(case, row, remark), flows=row.flows, quotes=row.quotes),
        remedy=remedy(case, row),
    )


def destination(row: Disclosure) -> str:
    """As "to Google AdMob", "to api.example.com" or "by SMS"."""
    if row.party == "third":
        return f"to {row.recipient or 'a third party'}"
    if all(flow.channel in _OTHER_DESTINATIONS for flow in row.flows):
        return listed(_OTHER_DESTINATIONS[flow.channel or ""] for flow in row.flows)
    return f"to {row.recipient}" if row.recipient else "over the network"


def _severity(case: Case, row: Disclosure, verdict: Verdict) -> tuple[Severity, str]:
    find = case.catalog.view(Recipients).find
    recipient = find(row.recipient, row.recipient_kind) if row.party == "third" else None
    severity, remark = grade(verdict, row.data_type, recipient, case.ontology)
    severity, doubt = with_doubt(severity, row.confidence)
    return severity, doubt or remark


def _reason(case: Case, row: Disclosure, remark: str) -> str:
    sentences = [row.reason]
    kinds = {flow.evidence for flow in row.flows}
    if "observed" in kinds and len(kinds) > 1:
        sentences.append("The recorded traffic confirms what the code shows.")
    if remark:
        sentences.append(remark)
    if case.policy.gaps and row.verdict == "omitted":
        sentences.append("Part of the policy was not read, and may disclose it.")
    return " ".join(map(capital, sentences))
