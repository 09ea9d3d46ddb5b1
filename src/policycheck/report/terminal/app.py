"""An app's flows, SDKs and gaps in the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding

from policycheck.model.app import AppReport, Flow
from policycheck.model.prose import capital, count
from policycheck.report.content import wording
from policycheck.report.terminal import parts
from policycheck.report.terminal.parts import heading, text


def view(app: AppReport, full: bool) -> Iterator[RenderableType]:
    """By default, a line for each data type and destination; `full` adds every code path."""
    package = f" ({app.package})" if app.label else ""
    facts = f"{app.file}: {app.container.upper()}, {count(app.methods, 'method')}"
    yield text((wording.app_name(app), "bold"), package)
    yield text((facts, "dim"))
    for title, groups in wording.flow_groups(app.flows).items():
        yield heading(title)
        yield Group(*_paths(groups)) if full else _table(groups)
    if not app.flows:
        yield ""
        yield text(wording.no_flows(app))
    if app.untyped_text:
        yield heading(wording.UNTYPED_TEXT)
        yield parts.bullets([app.untyped_text.message])
    if lines := wording.sensitive_lines(app):
        yield heading("Sensitive subjects")
        yield parts.bullets(lines)
    yield from parts.sdk_table("SDKs that run", app.sdks)
    if full:
        yield from parts.sdk_table("SDKs that nothing starts", app.dormant_sdks)
        yield from parts.host_table(app.hosts)
        if app.permissions:
            yield heading("Permissions")
            yield parts.bullets(app.permissions)
    if app.harmless_gaps:
        yield heading(wording.HARMLESS)
        yield parts.bullets(gap.message for gap in app.harmless_gaps)
    yield from parts.gap_list(app.gaps)
    yield ""
    totals = (count(len(app.flows), "flow"), count(len(app.sdks), "running SDK"))
    hint = " Add --full for the code paths." if app.flows and not full else ""
    yield text((f"{', '.join(totals)}, {count(len(app.gaps), 'gap')}.", "bold"), (hint, "dim"))


def _table(groups: Sequence[Sequence[Flow]]) -> RenderableType:
    rows = []
    for flows in groups:
        first = flows[0]
        more = f" (+{len(flows) - 1})" if len(flows) > 1 else ""
        origin = wording.brief_place(first.source) if first.source else ""
        rows.append(
            [
                capital(wording.data_label(first.data_type)),
                wording.destination(first) + wording.party_remark(first),
                ", ".join(dict.fromkeys(flow.evidence for flow in flows)),
                origin + more if origin else "",
            ]
        )
    if all(flows[0].channel is None for flows in groups):
        return parts.table(("Data", "Read in"), ((row[0], row[3]) for row in rows))
    return parts.table(("Data", "Goes to", "Evidence", "Code"), rows)


def _paths(groups: Sequence[Sequence[Flow]]) -> Iterator[RenderableType]:
    for flow in (flow for flows in groups for flow in flows):
        manner = f" ({wording.flow_manner(flow)}; {flow.confidence} confidence)"
        yield text((wording.flow_title(flow), "bold"), (manner, "dim"))
        yield Padding(parts.code_path(flow, full=True), (0, 0, 0, 2), expand=False)
