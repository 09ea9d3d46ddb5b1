"""A batch's totals, and its summary table."""

import csv
import io
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from policycheck.model.batch import BatchEntry, BatchReport, Violation
from policycheck.model.prose import capital
from policycheck.report.content import wording
from policycheck.report.text import cell

COLUMNS = (
    *("app", "policy", "outcome", "package", "version", "strong", "weak", "notes", "gaps"),
    *("data_types", "recipients", "message", "report", "page", "violations"),
)
_NO_COMPANY = "No third party"


@dataclass
class Group:
    """The violations that have one data type, recipient or severity."""

    name: str
    strong: int = 0
    weak: int = 0
    apps: list[BatchEntry] = field(default_factory=list)


def groups(report: BatchReport) -> dict[str, list[Group]]:
    """Under each heading, the groups with the most apps come first."""

    def data_type(violation: Violation) -> str:
        return capital(wording.data_label(violation.data_type or "other", report.labels))

    return {
        "Data type": _grouped(report, data_type),
        "SDK or recipient": _grouped(report, lambda one: one.recipient or _NO_COMPANY),
        "Severity": sorted(_grouped(report, lambda one: capital(one.severity)), key=_name),
    }


def _name(group: Group) -> str:
    return group.name


def _grouped(report: BatchReport, name_of: Callable[[Violation], str]) -> list[Group]:
    found: dict[str, Group] = {}
    for entry in report.apps:
        for violation in entry.violations:
            name = name_of(violation)
            group = found.setdefault(name, Group(name))
            group.strong += violation.severity == "strong"
            group.weak += violation.severity == "weak"
            if not group.apps or group.apps[-1] is not entry:
                group.apps.append(entry)
    return sorted(found.values(), key=lambda group: (-len(group.apps), -group.strong, group.name))


def details(entry: BatchEntry, labels: Mapping[str, str]) -> list[str]:
    """Each recipient with the data of its violations: "Google AdMob: advertising ID"."""
    found: dict[str, dict[str, None]] = {}
    for one in entry.violations:
        data = wording.data_label(one.data_type, labels) if one.data_type else "other"
        found.setdefault(one.recipient or _NO_COMPANY, {})[data] = None
    return [f"{recipient}: {', '.join(data)}" for recipient, data in found.items()]


def table(report: BatchReport) -> str:
    """One row for each app. No cell can run as a formula."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    writer.writerows(map(cell, _row(entry, report.labels)) for entry in report.apps)
    return text.getvalue()


def _row(entry: BatchEntry, labels: Mapping[str, str]) -> tuple[object, ...]:
    counts = entry.count("strong"), entry.count("weak"), entry.notes
    return (
        entry.app,
        entry.policy,
        entry.outcome,
        entry.package,
        # A spreadsheet would make 1.1 of version 1.10, and a date of 1.2.3.
        f"v{entry.version}" if entry.version[:1].isdigit() else entry.version,
        # Zeros would read as a clean app.
        *(("", "", "") if entry.outcome == "error" else counts),
        " ".join(entry.gaps),
        " ".join(sorted({one.data_type for one in entry.violations if one.data_type})),
        " | ".join(sorted({one.recipient for one in entry.violations if one.recipient})),
        entry.message,
        entry.report or "",
        entry.page or "",
        " | ".join(details(entry, labels)),
    )
