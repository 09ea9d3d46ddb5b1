"""What changed between two releases, in the terminal."""

from collections.abc import Iterator

from rich.console import RenderableType

from policycheck.model.diff import DiffReport
from policycheck.report.content import changes
from policycheck.report.terminal.parts import badge, fields, heading, text

_MARKS = {"added": ("+", "yellow"), "removed": ("-", "cyan"), "changed": ("~", "magenta")}


def view(report: DiffReport, full: bool) -> Iterator[RenderableType]:
    """`full` lists the policy's added and removed sentences too."""
    old, new = changes.release_name(report.old), changes.release_name(report.new)
    yield text((old, "bold"), " → ", (new, "bold"))
    for section in changes.sections(report):
        if section.minor and not full:
            added = sum(change.kind == "added" for change in section.changes)
            yield heading(section.title)
            yield text(f"{added} added, {len(section.changes) - added} removed; --full lists them.")
            continue
        yield heading(section.title)
        yield fields(
            (
                text(_MARKS[change.kind]),
                text(change.title, (f"  {change.detail}" if change.detail else "", "dim")),
            )
            for change in section.changes
        )
    yield ""
    yield fields([(badge(report.outcome), text((report.summary, "bold")))])
