"""Compares the saved reports of two releases."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from policycheck.catalog import Catalog
from policycheck.catalog.ontology import Ontology
from policycheck.checks.outcome import outcome
from policycheck.checks.report import ScanReport
from policycheck.checks.saved import read_json, validated
from policycheck.errors import InputError
from policycheck.model.app import AppReport, Flow, Sdk
from policycheck.model.base import Gap
from policycheck.model.diff import Changes, DiffReport, Regraded, Release, Statement
from policycheck.model.findings import RANK, FailOn, Finding
from policycheck.model.prose import count, listed
from policycheck.policy.report import PolicyReport

T = TypeVar("T")


class _Saved(NamedTuple):
    """A report of any kind. What it lacks is empty."""

    command: str
    release: Release
    app: AppReport = AppReport.model_construct(package="")
    policy: PolicyReport = PolicyReport.model_construct()
    findings: tuple[Finding, ...] = ()
    gaps: tuple[Gap, ...] = ()
    labels: tuple[tuple[str, str], ...] = ()


def compare_releases(
    old_file: Path, new_file: Path, catalog: Catalog, fail_on: FailOn = "strong"
) -> DiffReport:
    """The result fails where the new release adds a finding or worsens one."""
    old, new = _open(old_file), _open(new_file)
    if old.command != new.command:
        raise InputError(
            f"{old_file} is a report of `{old.command}` and {new_file} one of `{new.command}`; "
            "compare two of one kind"
        )
    labels = {entry.id: entry.label for entry in catalog.view(Ontology).types.values()}
    labels |= dict(old.labels + new.labels)
    findings = _changes(Changes[Finding], old.findings, new.findings, lambda f: f.id)
    regraded = tuple(_regraded(old.findings, new.findings))
    worse = [r.new for r in regraded if RANK[r.new.severity] > RANK[r.old.severity]]
    # Whatever baseline the new scan had, here the old report is the measure of what is new.
    added = [f.model_copy(update={"new": True}) for f in (*findings.added, *worse)]
    report = DiffReport(
        old=old.release,
        new=new.release,
        outcome=outcome(added, new.gaps, fail_on),
        fail_on=fail_on,
        findings=findings,
        regraded=regraded,
        flows=_changes(Changes[Flow], old.app.flows, new.app.flows, _flow_key),
        sdks=_changes(Changes[Sdk], old.app.sdks, new.app.sdks, lambda sdk: sdk.name),
        permissions=_changes(Changes[str], old.app.permissions, new.app.permissions, str),
        statements=_changes(
            Changes[Statement],
            _statements(old.policy, labels),
            _statements(new.policy, labels),
            lambda statement: statement.summary,
        ),
        sentences=_changes(Changes[str], _texts(old.policy), _texts(new.policy), str),
        gaps=_changes(Changes[Gap], old.gaps, new.gaps, lambda gap: gap.id),
    )
    mentioned = sorted({flow.data_type for flow in report.flows.added + report.flows.removed})
    return report.model_copy(
        update={"summary": _summary(report), "labels": {t: labels.get(t, t) for t in mentioned}}
    )


def _open(path: Path) -> _Saved:
    report = read_json(path)
    if {"app", "policy", "findings"} <= report.keys():
        scan = validated(ScanReport, report, path)
        release = _release(path, scan.app).model_copy(update={"outcome": scan.outcome})
        labels = tuple(scan.labels.items())
        return _Saved("scan", release, scan.app, scan.policy, scan.findings, scan.gaps, labels)
    if {"package", "flows"} <= report.keys():
        app = validated(AppReport, report, path)
        return _Saved("app", _release(path, app), app=app, gaps=app.gaps)
    if {"sentences", "practices"} <= report.keys():
        policy = validated(PolicyReport, report, path)
        return _Saved("policy", Release(file=path.name), policy=policy, gaps=policy.gaps)
    raise InputError(f"{path}: not a report of `scan`, `app` or `policy`")


def _release(path: Path, app: AppReport) -> Release:
    return Release(file=path.name, package=app.package, version=app.version)


def _changes(
    model: type[Changes[T]], old: Iterable[T], new: Iterable[T], key: Callable[[T], Hashable]
) -> Changes[T]:
    before: dict[Hashable, T] = {}
    after: dict[Hashable, T] = {}
    for side, items in ((before, old), (after, new)):
        for item in items:
            side.setdefault(key(item), item)
    return model(
        added=tuple(item for name, item in after.items() if name not in before),
        removed=tuple(item for name, item in before.items() if name not in after),
    )


def _flow_key(flow: Flow) -> Hashable:
    return flow.data_type, flow.channel, flow.handover, flow.party, flow.recipient or flow.host


def _regraded(old: Iterable[Finding], new: Iterable[Finding]) -> Iterator[Regraded]:
    before = {finding.id: finding for finding in old}
    for finding in new:
        was = before.get(finding.id, finding)
        if (was.severity, was.verdict) != (finding.severity, finding.verdict):
            yield Regraded(old=was, new=finding)


def _texts(policy: PolicyReport) -> list[str]:
    return [sentence.text for sentence in policy.sentences]


def _statements(policy: PolicyReport, labels: dict[str, str]) -> Iterator[Statement]:
    texts = dict(enumerate(_texts(policy)))
    for p in policy.practices:
        verb = f"does not {p.action}" if p.denied else f"{p.action}s"
        data = "information" if p.unspecified else labels.get(p.data_type, p.data_type)
        words = f"{verb} {data}"
        if p.action == "share":
            words += f" with {p.recipient or 'third parties'}"
        elif p.party == "third":
            words = f"{p.recipient or 'a third party'} {words}"
        if p.retention_days is not None:
            words += f" for {count(p.retention_days, 'day')}"
        yield Statement(
            summary=words, data_type=p.data_type, denied=p.denied, text=texts.get(p.sentence, "")
        )


def _summary(report: DiffReport) -> str:
    parts: dict[str, Changes[Finding] | Changes[Flow] | Changes[Sdk] | Changes[Statement]] = {
        "finding": report.findings,
        "flow": report.flows,
        "SDK": report.sdks,
        "policy statement": report.statements,
    }
    sentences = []
    for word, side in (("New", "added"), ("Gone", "removed")):
        sizes = {noun: len(getattr(changes, side)) for noun, changes in parts.items()}
        if counts := [count(size, noun) for noun, size in sizes.items() if size]:
            sentences.append(f"{word}: {listed(counts)}.")
    if report.regraded:
        sentences.append(f"Regraded: {count(len(report.regraded), 'finding')}.")
    sentences = sentences or ["No finding, flow, SDK or policy statement changed."]
    if report.outcome == "incomplete":
        sentences.append("Part of the new release was not read.")
    return " ".join(sentences)
