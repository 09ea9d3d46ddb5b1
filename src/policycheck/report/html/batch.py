"""The overview of a batch. Its links lead to the reports beside it."""

from collections import Counter

from policycheck.model.batch import BatchReport
from policycheck.report.content.batch import details, groups
from policycheck.report.markup.page import page

_MOST_LINKS = 500
"""In one group. The table of apps links to every report."""


def view(report: BatchReport) -> str:
    return page(
        "batch.html.j2",
        report=report,
        groups=groups(report),
        outcomes=Counter(entry.outcome for entry in report.apps),
        details=details,
        most=_MOST_LINKS,
    )
