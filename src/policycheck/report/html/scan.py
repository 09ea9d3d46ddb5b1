"""The page for a scan: arranges the report's values for `scan.html.j2`."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from policycheck.checks.report import ScanReport
from policycheck.model.prose import capital
from policycheck.report.content import matrix, wording
from policycheck.report.content.blocks import Block, blocks
from policycheck.report.markup.diagram import TONES, DrawnLink, diagram
from policycheck.report.markup.document import documents
from policycheck.report.markup.page import page
from policycheck.report.policy.html import sections


class Target(NamedTuple):
    """A finding or a clear disclosure, as links to it show it."""

    anchor: str
    name: str
    title: str
    tone: str


def view(report: ScanReport, overview: str | None = None) -> str:
    """`overview` is the address of the batch's index, where the report belongs to one."""
    clear = [one for one in report.disclosures if one.is_clear]
    shown = blocks(report.findings)
    findings = {
        f.id: Target(f"f{number}", f"Finding {number}", f.title, f.severity)
        for number, block in enumerate(shown, 1)
        for f in block.members
    }
    disclosed = {
        one.id: Target(f"d{number}", f"Clear: {one.data_label}", one.reason, "clear")
        for number, one in enumerate(clear, 1)
    }
    cited: dict[int, list[Target]] = {}
    quoting = [(findings[f.id], f.evidence.quotes) for f in report.findings]
    for target, quotes in quoting + [(disclosed[one.id], one.quotes) for one in clear]:
        for sentence in dict.fromkeys(quote.sentence for quote in quotes):
            cited.setdefault(sentence, []).append(target)
    cells = matrix.cells(report)
    recipients = _recipients(report)
    return page(
        "scan.html.j2",
        report=report,
        policy=report.policy,
        traffic=report.traffic,
        clear=clear,
        blocks=shown,
        open=blocks(wording.open_violations(report)),
        numbers=partial(_numbers, shown),
        targets=disclosed | findings,
        cited={index: sorted(by, key=_worst_first) for index, by in cited.items()},
        overview=overview,
        cells=cells,
        unjudged=[cell for cell in cells if cell.disclosure is None],
        excuses={f.id: wording.excuse(f) for f in report.findings},
        recipients=recipients,
        choices=_choices(report, recipients),
        matrices=list(matrix.tables(cells)),
        diagram=diagram(DrawnLink(cell.label, cell.recipient, cell.tone) for cell in cells),
        explained=sections(report.policy),
        documents=documents(report.policy),
    )


def _numbers(shown: Sequence[Block], ids: Sequence[str]) -> list[int]:
    """The numbers under which the page shows these findings."""
    return [n for n, block in enumerate(shown, 1) if any(f.id in ids for f in block.members)]


def _worst_first(target: Target) -> int:
    return -TONES.index(target.tone)


def _recipients(report: ScanReport) -> dict[str, str]:
    """Name each finding's recipient as the matrix does."""
    columns = {one.id: one.recipient_label for one in report.disclosures}
    names = {f.id: columns.get(f.id, f.recipient) for f in report.findings}
    return {finding: name for finding, name in names.items() if name}


def _choices(
    report: ScanReport, recipients: dict[str, str]
) -> list[tuple[str, str, dict[str, str]]]:
    """The filters over the findings, with the values that occur."""
    types = sorted({f.data_type for f in report.findings if f.data_type})
    return [
        ("Severity", "severity", {f.severity: capital(f.severity) for f in report.findings}),
        (
            "Data",
            "type",
            {name: capital(wording.data_label(name, report.labels)) for name in types},
        ),
        ("Recipient", "recipient", {name: name for name in sorted(recipients.values())}),
    ]
