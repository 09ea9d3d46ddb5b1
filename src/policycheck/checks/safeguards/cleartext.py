"""Personal data that is sent beyond the local network without encryption."""

from collections.abc import Iterable, Iterator, Sequence

from policycheck.catalog.ontology import within
from policycheck.checks.data_safety.form import ENCRYPTED, Form
from policycheck.checks.grading import is_harmful, with_doubt
from policycheck.checks.scan.case import Case, finding_id, receiver
from policycheck.model.app import Flow
from policycheck.model.findings import Disclosure, Finding, Grounds, Option, Remedy
from policycheck.model.prose import listed

CHECK = "cleartext"
_IMPERSONAL = ("device.model", "device.carrier", "diagnostics", "device_data")
_SAFE_SCHEMES = {"tcp": "ssl", "ftp": "https"}


def find(case: Case, rows: Iterable[Disclosure], form: Form | None) -> Iterator[Finding]:
    for row in rows:
        flows = tuple(flow for flow in row.flows if flow.cleartext)
        if flows and not any(within(row.data_type, other) for other in _IMPERSONAL):
            yield _finding(case, row, flows, in_form=bool(form and form.promises_encryption))


def _finding(case: Case, row: Disclosure, flows: tuple[Flow, ...], *, in_form: bool) -> Finding:
    promises = case.stating("encrypts-in-transit")[:2]
    promising = ["the policy"] * bool(promises) + ["the Data safety form"] * in_form
    hosts = listed(flow.host or "" for flow in flows)
    reasons = [f"Anyone on the way can read what goes to {listed(map(_address, flows))}."]
    if promising:
        reasons.append(f"Encryption is promised in {listed(promising)}.")
    if _needs_old_android(case, flows):
        reasons.append(
            "Android 9 and later refuse these requests, but the app also runs on older versions."
        )
    is_grave = promising or is_harmful(row.data_type, case.ontology)
    severity, doubt = with_doubt("strong" if is_grave else "weak", flows[0].confidence)
    return Finding(
        id=finding_id(CHECK, row.data_type, receiver(row.party, row.recipient)),
        check=CHECK,
        severity=severity,
        title=f"The app sends {row.data_label} to {hosts} without encryption",
        data_type=row.data_type,
        party=row.party,
        recipient=row.recipient if row.party == "third" else hosts,
        confidence=flows[0].confidence,
        evidence=Grounds(
            reason=" ".join([*reasons, doubt]).strip(), flows=flows, quotes=case.quotes(promises)
        ),
        remedy=Remedy(summary="Encrypt the connection.", options=tuple(_options(flows, in_form))),
    )


def _address(flow: Flow, scheme: str | None = None) -> str:
    return f"{scheme or flow.scheme}://{flow.host}"


def _needs_old_android(case: Case, flows: Sequence[Flow]) -> bool:
    limited = {host.host for host in case.app.hosts if host.blocked == "from_android_9"}
    return all(f.evidence == "traced" and f.scheme == "http" and f.host in limited for f in flows)


def _options(flows: Sequence[Flow], in_form: bool) -> Iterator[Option]:
    safe = (_address(f, _SAFE_SCHEMES.get(f.scheme or "", f"{f.scheme}s")) for f in flows)
    yield Option(kind="configure", text=f"Send it to {listed(safe)}.")
    if any(flow.scheme in ("http", "ws") for flow in flows):
        yield Option(
            kind="set_flag",
            text="Then have Android refuse plain requests, in the network security configuration:",
            snippet='<base-config cleartextTrafficPermitted="false" />',
        )
    if in_form:
        yield Option(
            kind="declare",
            text="Until then, answer in the Data safety form that not all data is encrypted:",
            snippet=f"{ENCRYPTED[0]},,false",
        )
