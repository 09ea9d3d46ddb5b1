"""A children's app that gives another company an identifier or the precise location."""

from collections.abc import Iterable, Iterator

from policycheck.catalog.safeguards import Switches
from policycheck.checks.data_safety import Form
from policycheck.checks.grading import with_doubt
from policycheck.checks.scan.case import Case, finding_id, receiver
from policycheck.checks.scan.remedies import ways_to_stop
from policycheck.model.app import Sdk
from policycheck.model.base import Gap
from policycheck.model.findings import Disclosure, Finding, Grounds, Option, Remedy
from policycheck.policy.recipients import Recipients

CHECK = "children"
_DEVICE = ("advertising_id", "imei", "imsi", "sim_serial", "serial", "mac_address")
_FORBIDDEN = ("location.precise", *(f"identifier.device.{name}" for name in _DEVICE))
_FORBIDDEN_IN_ADS = "identifier.device.android_id"


def find(
    case: Case, rows: Iterable[Disclosure], form: Form | None, setting: bool | None
) -> Iterator[Finding]:
    if not (grounds := audience(case, form, setting)):
        return
    sdks = {sdk.name: sdk for sdk in case.app.sdks}
    for row in filter(lambda row: _is_forbidden(case, row), rows):
        sdk = sdks.get(row.recipient or "")
        if not (sdk and sdk.child_directed):
            yield _finding(case, row, sdk, grounds)


def gaps(findings: Iterable[Finding]) -> Iterator[Gap]:
    """A finding stays a note only where the SDK's switch is hidden, which leaves it open."""
    for finding in findings:
        if finding.check == CHECK and finding.severity == "note" and not finding.accepted:
            yield Gap(
                kind="sdk",
                message=f"{finding.title}. Renamed code hides whether its switch is set.",
                data_type=finding.data_type,
                subject=finding.recipient,
                cause=CHECK,
                remedy="Give the build's R8 mapping with --mapping, or scan the debug build.",
            )


def audience(case: Case, form: Form | None, setting: bool | None) -> Grounds | None:
    """What says that the app is for children, if anything does."""
    stated = () if case.stating("not-for-children") else case.stating("for-children")[:2]
    if setting is False or not (setting or stated or (form and form.is_for_families)):
        return None
    source = "The settings say" if setting else "The Data safety form says"
    reason = f"{'The policy says' if stated else source} that the app is for children."
    return Grounds(reason=reason, quotes=case.quotes(stated))


def _is_forbidden(case: Case, row: Disclosure) -> bool:
    """A back end only stores data for the developer."""
    in_ads = row.data_type == _FORBIDDEN_IN_ADS and row.recipient_kind == "advertising"
    if row.party != "third" or not (in_ads or row.data_type in _FORBIDDEN):
        return False
    return not case.catalog.view(Recipients).find(row.recipient, row.recipient_kind).is_back_end


def _finding(case: Case, row: Disclosure, sdk: Sdk | None, grounds: Grounds) -> Finding:
    severity, remark = with_doubt("strong", row.confidence)
    verb = "sends"
    if sdk and sdk.child_directed is None and all(f.evidence != "observed" for f in row.flows):
        severity, verb = "note", "may send"
        remark = f"The build is minified, which hides whether it tells {sdk.name} so."
    elif sdk and sdk.child_directed is False:
        remark = f"Nothing in the app tells {sdk.name} so. {remark}"
    return Finding(
        id=finding_id(CHECK, row.data_type, receiver(row.party, row.recipient)),
        check=CHECK,
        severity=severity,
        title=f"A children's app {verb} {row.data_label} to {row.recipient}",
        data_type=row.data_type,
        party=row.party,
        recipient=row.recipient,
        confidence=row.confidence,
        evidence=Grounds(
            reason=f"{grounds.reason} {remark}".strip(), flows=row.flows, quotes=grounds.quotes
        ),
        remedy=Remedy(
            summary="Stop sending it. A sentence in the policy does not allow it.",
            options=(*_switch(case, sdk), *ways_to_stop(case, row)),
        ),
    )


def _switch(case: Case, sdk: Sdk | None) -> Iterator[Option]:
    if sdk and (snippet := case.catalog.view(Switches).snippet(sdk.name, "children")):
        text = f"Set {sdk.name}'s switch for children before it starts:"
        yield Option(kind="set_flag", text=text, snippet=snippet)
