"""The comparison of an app with its policy. It holds everything that a renderer shows."""

from pydantic import Field

from policycheck.model.app import AppReport, Flow
from policycheck.model.base import Gap, Party
from policycheck.model.findings import (
    Acceptance,
    Audit,
    Check,
    Coverage,
    Disclosure,
    Finding,
    LawSummary,
    Result,
    StaleAcceptance,
)
from policycheck.model.traffic import TrafficReport
from policycheck.policy.report import PolicyReport


class ScanReport(Result):
    """The result of a scan."""

    grading: int = 1
    """The edition of the rules that gave its verdicts and severities."""
    baseline: str | None = None
    """The baseline's file name, where one was given."""
    data_safety: str | None = None
    """The Data safety form's file name, where one was given."""
    app_location: str = ""
    """The app's path from the working folder; outside the project, only its name."""
    audit: Audit = Audit()
    app: AppReport
    policy: PolicyReport
    traffic: TrafficReport | None = None
    findings: tuple[Finding, ...] = ()
    """The most harmful first."""
    laws: tuple[LawSummary, ...] = ()
    disclosures: tuple[Disclosure, ...] = ()
    """Every data type and recipient, clear ones too."""
    gaps: tuple[Gap, ...] = ()
    """Those of the app, the policy and any other input, with `accepted` set."""
    acceptances: tuple[Acceptance, ...] = ()
    """Those that matched a finding or a gap."""
    stale_acceptances: tuple[StaleAcceptance, ...] = ()
    checks: tuple[Check, ...] = ()
    coverage: Coverage = Coverage()
    labels: dict[str, str] = Field(default_factory=dict)
    """How to name each data type."""
    notice: str = "This report is evidence, not legal advice."

    @property
    def failures(self) -> tuple[Finding, ...]:
        """The findings that fail the scan."""
        return tuple(finding for finding in self.findings if finding.fails(self.fail_on))

    def sent(
        self,
        data_type: str | None = None,
        *,
        party: Party | None = None,
        recipient: str | None = None,
    ) -> tuple[Flow, ...]:
        """Return the flows by which the app sends a type, or one beneath it, to a company.

        `recipient` is any part of a name or host. A mistyped `data_type` or `party` is an error,
        so that a rule which asserts that there are no such flows cannot pass by accident.
        """
        if data_type is not None and data_type not in self.labels:
            raise ValueError(
                f"unknown data type {data_type!r}; see `policycheck explain data-types`"
            )
        if party not in (None, "first", "third"):
            raise ValueError(f"unknown party {party!r}; use 'first' or 'third'")
        return tuple(
            flow
            for row in self.disclosures
            if row.route == "sent"
            and party in (None, row.party)
            and (data_type is None or f"{row.data_type}.".startswith(f"{data_type}."))
            for flow in row.flows
            if (recipient or "").lower() in f"{flow.recipient or ''} {flow.host or ''}".lower()
        )
