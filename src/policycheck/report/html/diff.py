"""The page for what changed between two releases."""

from policycheck.model.diff import DiffReport
from policycheck.report.content import changes
from policycheck.report.markup.page import page


def view(report: DiffReport) -> str:
    old, new = changes.release_name(report.old), changes.release_name(report.new)
    return page("diff.html.j2", report=report, old=old, new=new, sections=changes.sections(report))
