"""The page for an app alone."""

from policycheck.model.app import AppReport
from policycheck.report.content import wording
from policycheck.report.markup.diagram import DrawnLink, diagram
from policycheck.report.markup.page import page


def view(app: AppReport) -> str:
    links = [
        DrawnLink(
            wording.data_label(f.data_type), wording.destination(f), "note" if f.leaves else "plain"
        )
        for f in app.flows
    ]
    return page(
        "app.html.j2",
        app=app,
        groups=wording.flow_groups(app.flows),
        diagram=diagram(links),
        leaving=diagram(link for link in links if link.tone == "note"),
    )
