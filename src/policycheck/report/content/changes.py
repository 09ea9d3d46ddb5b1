"""A diff as headed lists of changes, which the terminal and the HTML page both show."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from policycheck.model.diff import Changes, DiffReport, Regraded, Release
from policycheck.model.findings import Finding
from policycheck.model.prose import capital
from policycheck.report.content import wording

T = TypeVar("T")


class Change(NamedTuple):
    kind: Literal["added", "removed", "changed"]
    title: str
    detail: str


class Section(NamedTuple):
    title: str
    changes: list[Change]
    minor: bool = False


def release_name(release: Release) -> str:
    name = " ".join(filter(None, (release.package, release.version)))
    return f"{name} ({release.file})" if name else release.file


def sections(report: DiffReport) -> list[Section]:
    """Return the sections that hold a change."""
    findings = _listed(report.findings, lambda f: (f"{capital(f.severity)}: {f.title}", f.id))
    flows = _listed(
        report.flows, lambda f: (wording.flow_title(f, report.labels), wording.flow_manner(f))
    )
    sdks = _listed(report.sdks, lambda s: (s.name, f"{s.company}, {wording.kind(s.kind)}"))
    statements = _listed(report.statements, lambda s: (capital(s.summary), f"“{s.text}”"))
    every = [
        Section("Findings", findings + [_regraded(pair) for pair in report.regraded]),
        Section("Flows", flows),
        Section("SDKs", sdks),
        Section("Permissions", _listed(report.permissions, lambda name: (name, ""))),
        Section("Policy statements", statements),
        Section("Gaps", _listed(report.gaps, lambda gap: (gap.message, gap.id))),
        Section("Policy sentences", _listed(report.sentences, lambda s: (s, "")), minor=True),
    ]
    return [section for section in every if section.changes]


def _listed(changes: Changes[T], describe: Callable[[T], tuple[str, str]]) -> list[Change]:
    added = [Change("added", *describe(one)) for one in changes.added]
    return added + [Change("removed", *describe(one)) for one in changes.removed]


def _regraded(pair: Regraded) -> Change:
    def grade(finding: Finding) -> str:
        return f"{finding.severity} ({finding.verdict})" if finding.verdict else finding.severity

    return Change("changed", pair.new.title, f"was {grade(pair.old)}, now {grade(pair.new)}")
