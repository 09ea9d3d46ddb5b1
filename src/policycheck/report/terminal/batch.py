"""A batch in the terminal."""

from collections.abc import Iterator

from rich.console import Group, RenderableType

from policycheck.model.batch import BatchReport
from policycheck.model.prose import count
from policycheck.report.content.batch import groups
from policycheck.report.terminal import parts
from policycheck.report.terminal.parts import badge, fields, heading, text

_MOST_ROWS = 20
_MOST_GROUPS = 8
_ORDER = ("failed", "incomplete", "passed")


def view(report: BatchReport, full: bool) -> Iterator[RenderableType]:
    yield text((f"Batch {report.file}", "bold"))
    scanned = [entry for entry in report.apps if entry.outcome != "error"]
    scanned.sort(key=lambda entry: (_ORDER.index(entry.outcome), -entry.count("strong")))
    if scanned:
        yield parts.table(
            ("App", "Result", "Strong", "Weak"),
            (
                (one.app, badge(one.outcome), str(one.count("strong")), str(one.count("weak")))
                for one in (scanned if full else scanned[:_MOST_ROWS])
            ),
        )
        yield from _more(len(scanned), full)
    for title, found in groups(report).items():
        if found and title != "Severity":
            yield ""
            yield parts.table(
                (title, "Apps", "Strong", "Weak"),
                (
                    (group.name, f"{len(group.apps):,}", f"{group.strong:,}", f"{group.weak:,}")
                    for group in (found if full else found[:_MOST_GROUPS])
                ),
            )
    if errors := [entry for entry in report.apps if entry.outcome == "error"]:
        yield heading("Not scanned")
        shown = errors if full else errors[:_MOST_ROWS]
        yield fields((f"line {entry.line}", entry.message) for entry in shown)
        yield from _more(len(errors), full)
    where = f"The reports, summary.csv and the overview, index.html, are in {report.folder}"
    yield ""
    yield fields([(badge(report.outcome), Group(text((report.summary, "bold")), text(where)))])


def _more(total: int, full: bool) -> Iterator[RenderableType]:
    if not full and total > _MOST_ROWS:
        yield text((f"and {count(total - _MOST_ROWS, 'more app')}; --full lists all", "dim"))
