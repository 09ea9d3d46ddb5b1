"""What an SDK's vendor derives on its servers, such as a city from the IP address."""

from collections.abc import Iterable, Iterator

from policycheck.catalog import Catalog
from policycheck.catalog.sdks import SdkRule, Sdks
from policycheck.checks.scan.case import Case
from policycheck.checks.scan.disclosures import disclosures
from policycheck.checks.scan.sending.undisclosed import finding
from policycheck.model.app import INTERNET, AppReport, Flow
from policycheck.model.findings import Disclosure, Finding


def inferences(app: AppReport, catalog: Catalog) -> Iterator[Flow]:
    """The app does not send these, so they are not among its flows."""
    sending = {flow.recipient for flow in app.flows if flow.evidence == "sdk"}
    online = INTERNET in app.permissions
    for sdk in app.sdks:
        rule = catalog.view(Sdks).by_name.get(sdk.name)
        if rule and (rule.name in sending or (online and not rule.collects)):
            yield from (_flow(t, rule) for t in rule.infers if t not in sdk.switched_off)


def _flow(data_type: str, sdk: SdkRule) -> Flow:
    return Flow(
        data_type=data_type,
        evidence="sdk",
        channel="network",
        party="third",
        recipient=sdk.name,
        recipient_kind=sdk.kind,
        confidence="medium",
        detail=f"{sdk.name} derives it on its servers, according to {sdk.source}",
    )


def find(case: Case, rows: Iterable[Disclosure]) -> Iterator[Finding]:
    """A policy may be silent on what a vendor derives, but it may not deny it."""
    sent = {(row.data_type, row.recipient) for row in rows if row.route == "sent"}
    flows = [
        f for f in inferences(case.app, case.catalog) if (f.data_type, f.recipient) not in sent
    ]
    doubtful = {flow.recipient for flow in case.app.flows if flow.evidence == "sdk"} - {
        flow.recipient for flow in case.app.flows if flow.confidence != "low"
    }
    for row in disclosures(case, flows) if flows else ():
        if (verdict := row.verdict) and verdict in ("denied", "contradicted"):
            if row.recipient in doubtful:  # The manifest switches the SDK off.
                row = row.model_copy(update={"confidence": "low"})
            yield finding(case, row, verdict, f"{row.recipient} derives {row.data_label}")
