"""Runs the checks on an app and its policy, and assembles the report."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date

from policycheck.catalog import Catalog
from policycheck.catalog.checks import Checks, Law, Sentences
from policycheck.catalog.data_safety import PlayForm
from policycheck.catalog.sdks import Sdks
from policycheck.checks import data_safety, safeguards
from policycheck.checks.acceptance import Acceptances, with_accepted_gaps
from policycheck.checks.baseline import Baseline
from policycheck.checks.gaps.scan import findings_for, open_gaps
from policycheck.checks.grading import raised
from policycheck.checks.outcome import outcome, summary
from policycheck.checks.report import ScanReport
from policycheck.checks.safeguards import children
from policycheck.checks.scan import inferred
from policycheck.checks.scan.case import Case
from policycheck.checks.scan.coverage import coverage
from policycheck.checks.scan.disclosures import disclosures
from policycheck.checks.scan.laws import by_law, cite
from policycheck.checks.scan.notes import contradictions, notices, sensitive_subject
from policycheck.checks.scan.ordering import by_harm
from policycheck.checks.scan.own_hosts import with_own_hosts
from policycheck.checks.scan.sending import (
    contacts,
    exposures,
    undisclosed,
    unsent,
    untyped,
    unverified,
)
from policycheck.config import Config
from policycheck.model.app import AppReport, Flow
from policycheck.model.findings import GRADING, Audit, Disclosure, Finding
from policycheck.model.traffic import TrafficReport
from policycheck.policy.report import PolicyReport
from policycheck.runtime.files import published
from policycheck.version import __version__

# Each takes the case and its disclosures, and yields findings.
CHECKS = (
    undisclosed.find,
    inferred.find,
    unverified.find,
    untyped.find,
    unsent.find,
    contradictions.find,
    notices.find,
    exposures.find,
    sensitive_subject.find,
    contacts.find,
)
# What the checks may load, for a caller that has time to spare while it waits for the app.
RULE_VIEWS: tuple[Callable[[Catalog], object], ...] = (Law, Checks, Sdks, Sentences, PlayForm)


def compare(
    app: AppReport,
    policy: PolicyReport | None,
    catalog: Catalog,
    config: Config | None = None,
    *,
    form: data_safety.Form | None = None,
    traffic: TrafficReport | None = None,
    baseline: Baseline | None = None,
    today: date | None = None,
) -> ScanReport:
    """Return the report. `config` gives `fail-on`, the acceptances and the inputs' names.

    With no `policy`, the app is compared with the form alone.
    """
    config = config or Config()
    case = with_own_hosts(Case(app, policy or PolicyReport(), catalog, traffic, bool(policy)))
    app, traffic, stated = case.app, case.traffic, case.policy
    rows = disclosures(case)
    found = [
        raised(finding, config.raise_notes) for finding in _run_checks(case, rows, form, config)
    ]

    remark = ""
    if baseline and not baseline.is_about(app.package):
        baseline, remark = None, " The baseline is another app's, and excuses nothing."
    accept = Acceptances(config.accept, today)
    standing = _with_standing(cite(found, case), accept, baseline, stated)
    findings = sorted(standing, key=lambda finding: by_harm(finding, case.ontology))

    def would_find(flow: Flow) -> Iterable[Finding]:
        graded = (raised(finding, config.raise_notes) for finding in findings_for(flow, case, form))
        return _with_standing(graded, accept, baseline, stated)

    unread = (*open_gaps(case, config.fail_on, would_find, form=form), *children.gaps(findings))
    gaps = tuple(map(accept.gap, unread))
    rows = unverified.marked(rows, gaps)
    for_children = children.audience(case, form, config.for_children) is not None
    severities = {finding.id: finding.severity for finding in findings}
    return ScanReport(
        tool_version=__version__,
        rules_version=catalog.version,
        outcome=outcome(findings, gaps, config.fail_on),
        summary=summary(findings, gaps, config.fail_on) + remark,
        fail_on=config.fail_on,
        grading=GRADING,
        baseline=config.baseline.name if config.baseline else None,
        data_safety=config.data_safety.name if config.data_safety else None,
        app_location=published(config.app) if config.app else app.file,
        audit=_audit(config),
        app=with_accepted_gaps(app, config.accept),
        policy=with_accepted_gaps(stated, config.accept),
        traffic=traffic and with_accepted_gaps(traffic, config.accept),
        findings=tuple(findings),
        laws=tuple(by_law(findings, case, for_children=for_children)),
        disclosures=tuple(
            row.model_copy(update={"severity": severities.get(row.id)}) for row in rows
        ),
        gaps=gaps,
        acceptances=accept.applied(),
        stale_acceptances=accept.stale(),
        checks=tuple(
            check
            for check in catalog.view(Checks).by_id.values()
            if check.id == "disclosure" or any(finding.check == check.id for finding in findings)
        ),
        coverage=coverage(case, gaps, form=form is not None),
        labels={entry.id: entry.label for entry in case.ontology.types.values()},
    )


def _run_checks(
    case: Case, rows: tuple[Disclosure, ...], form: data_safety.Form | None, config: Config
) -> list[Finding]:
    found = [finding for find in CHECKS for finding in find(case, rows)]
    found += safeguards.find(case, rows, form, config)
    if form is not None:
        return [*found, *data_safety.find(case, rows, form)]
    return [_with_form_rows(f, case.catalog) if f.check == "disclosure" else f for f in found]


def _with_form_rows(finding: Finding, catalog: Catalog) -> Finding:
    """What the policy lacks, a form that we have not seen may well lack too."""
    declare = data_safety.form_option(finding.evidence.flows, catalog)
    if declare is None:
        return finding
    disclose, *stop = finding.remedy.options
    remedy = finding.remedy.model_copy(update={"options": (disclose, declare, *stop)})
    return finding.model_copy(update={"remedy": remedy})


def _with_standing(
    findings: Iterable[Finding],
    accept: Acceptances,
    baseline: Baseline | None,
    policy: PolicyReport,
) -> Iterator[Finding]:
    for finding in map(accept.finding, findings):
        lapsed = accept.has_lapsed(finding)
        known = baseline is not None and baseline.has(finding, policy, lapsed=lapsed)
        yield finding.model_copy(update={"new": not known})


def _audit(config: Config) -> Audit:
    return Audit(
        client=config.client, auditor=config.auditor, scope=config.scope, date=config.audit_date
    )
