"""Drafts the form in Play's import format."""

import csv
import io

from policycheck.catalog import Catalog
from policycheck.catalog.data_safety import PlayForm
from policycheck.checks.data_safety.duties import duty
from policycheck.checks.data_safety.form import (
    ANY_DATA,
    ENCRYPTED,
    HEADER,
    Form,
    Key,
    general_rows,
    type_key,
    type_rows,
)
from policycheck.checks.scan.inferred import inferences
from policycheck.model.app import AppReport


def draft_form(app: AppReport, existing: Form | None, catalog: Catalog) -> str:
    """Return the whole form as CSV, with what the code shows ticked and the rest left open.

    Existing answers stay, except those that the code contradicts. No data type is answered "no":
    code cannot show that data is not collected in a web view or shared by a server.
    """
    play = catalog.view(PlayForm)
    rows = dict(existing.rows) if existing else {}
    for blank in (*general_rows(play), *type_rows(play)):
        is_newer = existing and existing.is_old and blank.question in play.questions
        if not is_newer or blank.key == ANY_DATA:
            rows.setdefault(blank.key, blank)
    for key in _ticks(app, existing, catalog):
        rows[key] = rows[key]._replace(value="true")
    if ENCRYPTED in rows and (answer := _encrypted(app, rows[ENCRYPTED].value, catalog)):
        rows[ENCRYPTED] = rows[ENCRYPTED]._replace(value=answer)
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([HEADER, *rows.values()])
    return text.getvalue()


def _encrypted(app: AppReport, earlier: str, catalog: Catalog) -> str:
    """Yes needs every way out to be seen encrypted, or to be an SDK's."""
    sent = [flow for flow in app.flows if duty(flow, catalog) and flow.channel != "other_app"]
    online = (flow for flow in app.flows if flow.channel == "network" and not flow.handover)
    if any(flow.cleartext for flow in online):
        return "false"
    is_seen = all(f.scheme or (f.party == "third" and not f.host) for f in sent)
    return earlier or ("true" if sent and is_seen and not app.gaps else "")


def _ticks(app: AppReport, existing: Form | None, catalog: Catalog) -> set[Key]:
    # The answers that "no data" voids count again once the draft answers otherwise.
    earlier = Form(
        {k: row for k, row in existing.rows.items() if k != ANY_DATA} if existing else {}
    )
    duties = (duty(flow, catalog) for flow in (*app.flows, *inferences(app, catalog)))
    ticks = {key for owed in duties if owed and not owed.doubtful for key in owed.keys(earlier)}
    kept = {type_key(t) for t in catalog.view(PlayForm).types.values() if earlier.declares(t)}
    return kept | ticks | {ANY_DATA} if ticks else kept
