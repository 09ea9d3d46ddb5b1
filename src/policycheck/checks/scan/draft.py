"""Drafts the "data we collect" section of a policy from an app's flows."""

from policycheck.catalog import Catalog
from policycheck.catalog.checks import Sentences
from policycheck.catalog.code.devices import UNTYPED
from policycheck.catalog.ontology import Ontology
from policycheck.checks.scan.disclosures import groups
from policycheck.checks.scan.inferred import inferences
from policycheck.model.app import AppReport
from policycheck.model.prose import listed


def draft_section(app: AppReport, catalog: Catalog) -> str:
    """Return Markdown that clearly discloses every flow found. Comments mark what is left open."""
    label = catalog.view(Ontology).label
    disclosing = catalog.view(Sentences).disclosing
    by_recipient: dict[str, list[str]] = {}
    open_types = []
    for way, flows in groups((*app.flows, *inferences(app, catalog))):
        flow = flows[0]
        if way == "sent" and flow.data_type != UNTYPED:
            name = (flow.recipient or "?") if flow.party == "third" else ""
            data = label(flow.data_type)
            sentence = disclosing(data, flow.party, flow.recipient, flow.recipient_kind, flows)
            by_recipient.setdefault(name, []).append(f"- {sentence}")
        elif way in ("sent", "bridge", "access"):
            open_types.append(flow.data_type)

    paragraphs = [
        "## Data we collect",
        "<!-- A draft from the app's code. Add why you collect each item, and what your servers "
        "collect or pass on. -->",
    ]
    paragraphs += ["\n".join(by_recipient[name]) for name in sorted(by_recipient)]
    if not by_recipient:
        paragraphs.append("<!-- No personal data was found to leave the app. -->")
    if open_types:
        data = listed(map(label, open_types))
        paragraphs.append(f"<!-- The app also handles {data}. Add whatever leaves the device. -->")
    if app.untyped_text:
        paragraphs.append("<!-- The app sends text that the user enters. Say what it is. -->")
    if app.gaps:
        paragraphs.append("<!-- Part of the app was not read, so this list may be incomplete. -->")
    return "\n\n".join(paragraphs) + "\n"
