"""A scan in the terminal. The result comes last, where a long log ends."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType, group

from policycheck.checks.report import ScanReport
from policycheck.model.findings import Finding, Option
from policycheck.model.prose import count
from policycheck.model.traffic import TrafficReport
from policycheck.report.content import audit, matrix, wording
from policycheck.report.content.blocks import Block, blocks
from policycheck.report.terminal import parts
from policycheck.report.terminal.parts import Row, badge, fields, heading, text

_LABEL_WIDTH = len("STRONG")
_MARGIN = _LABEL_WIDTH + 2
_HOSTS = 15


def view(report: ScanReport, full: bool) -> Iterator[RenderableType]:
    """By default, open violations in detail and the rest in a line each; `full` shows all."""
    package = f" ({report.app.package})" if report.app.label else ""
    yield text(
        (wording.app_name(report.app), "bold"),
        f"{package} against {wording.compared_with(report)}",
    )
    if engagement := audit.engagement(report.audit):
        yield fields(engagement)
    detailed = report.findings if full else wording.open_violations(report)
    for block in blocks(detailed):
        yield ""
        yield block_view(block, report, full)
    shown = {finding.id for finding in detailed}
    yield from _brief([finding for finding in report.findings if finding.id not in shown])
    yield from _disclosures(report) if full else _without_finding(report)
    if report.traffic:
        yield from _traffic(report.traffic, full)
    if full:
        yield from _record(report)
    if report.stale_acceptances:
        yield heading("Stale acceptances")
        yield parts.bullets(stale.message for stale in report.stale_acceptances)
    yield from parts.gap_list(report.gaps, report.labels)
    yield ""
    yield fields([(badge(report.outcome), _result(report, full))])


def finding_view(finding: Finding, report: ScanReport, full: bool) -> RenderableType:
    return block_view(blocks([finding])[0], report, full)


@group()
def block_view(block: Block, report: ScanReport, full: bool) -> Iterator[RenderableType]:
    finding = block.whole
    silent = wording.is_silent(finding) and finding.evidence.flows and not block.is_joint
    rows: list[Row] = [(badge(finding.severity), text((finding.title, "bold")))]
    if finding.evidence.reason and not silent:
        rows.append(("", finding.evidence.reason))
    if block.is_joint:
        lines = ((badge(severity), line) for severity, line in block.lines(report.labels))
        rows.append(("Data", fields(lines)))
    if standing := wording.standing(finding):
        rows.append(("Status", standing))
    rows += _code(block, report, full)
    rows += [("Policy", finding.evidence.reason)] if silent else _quotes(finding, report, full)
    rows.append(("Fix", finding.remedy.summary))
    yield fields(rows, width=_LABEL_WIDTH)
    for option in finding.remedy.options:
        # Form rows are long, and matter at once only where the form is what is wrong.
        if full or option.kind != "declare" or finding.check != "disclosure":
            yield from option_view(option)
    ids = (" · ".join([member.id, *wording.tags(member)]) for member in block.members)
    rows = [("Id", Group(*(text((line, "dim")) for line in ids)))]
    if full and finding.provisions:
        rows.insert(0, ("Law", "; ".join(f"{p.law} {p.section}" for p in finding.provisions)))
    yield fields(rows, width=_LABEL_WIDTH)


def _code(block: Block, report: ScanReport, full: bool) -> Iterator[Row]:
    flows = block.whole.evidence.flows
    shown = flows if full else block.leading_flows
    for flow in shown:
        route = block.flow_title(flow, report.labels)
        yield "Flow", text(route, (f" ({wording.flow_manner(flow)})", "dim"))
        if wording.steps(flow) or flow.detail:
            yield "", parts.code_path(flow, full)
    if hidden := len(flows) - len(shown):
        yield "", text((f"and {count(hidden, 'more flow')}", "dim"))


def _quotes(finding: Finding, report: ScanReport, full: bool) -> Iterator[Row]:
    leading, others = wording.leading_quotes(report.policy, finding.evidence.quotes)
    for number, quote in enumerate(leading + others if full else leading):
        words = wording.quoted(report.policy, quote)
        place = wording.sentence_place(report.policy, quote.sentence)
        note = f" (denial; {place})" if quote.role == "denies" else f" ({place})"
        yield "" if number else "Policy", text((f"“{words}”", "italic"), (note, "dim"))
    if others and not full:
        yield "", text((f"and {count(len(others), 'more sentence')}", "dim"))


def option_view(option: Option) -> Iterator[RenderableType]:
    yield fields([("-", option.text)], indent=_MARGIN)
    for line in (option.snippet or "").splitlines():
        if option.kind in ("add_sentence", "replace_sentence"):
            yield fields([("", text((line, "cyan")))], indent=_MARGIN + 3)
        else:
            yield parts.Unwrapped.assemble(" " * (_MARGIN + 5), text((line, "cyan")))


def _brief(findings: Sequence[Finding]) -> Iterator[RenderableType]:
    rows: list[Row] = []
    for finding in findings:
        standing = wording.standing(finding)
        label = finding.severity if standing else badge(finding.severity)
        rows.append((label, text(finding.title, (f" ({standing})" if standing else "", "dim"))))
    if rows:
        yield ""
        yield fields(rows, width=_LABEL_WIDTH)


def _without_finding(report: ScanReport) -> Iterator[RenderableType]:
    if lines := wording.by_recipient(report, "clear"):
        yield ""
        yield fields(((badge("clear"), line) for line in lines), width=_LABEL_WIDTH)
    if lines := wording.by_recipient(report, "unverified"):
        yield heading(wording.UNVERIFIED)
        yield parts.bullets(lines)
    if lines := wording.by_recipient(report, "not judged"):
        yield heading(wording.NOT_JUDGED)
        yield parts.bullets(lines)


def _disclosures(report: ScanReport) -> Iterator[RenderableType]:
    if not (cells := matrix.cells(report)):
        return
    yield heading("Data and recipients")
    yield parts.table(
        ("Data", "Recipient", "Verdict", "Finding"),
        (
            (
                cell.label,
                cell.recipient,
                text((cell.word, parts.STYLES.get(cell.word, ""))),
                (cell.disclosure and cell.disclosure.severity) or "none",
            )
            for cell in sorted(cells, key=lambda cell: cell.data_type)
        ),
    )


def _traffic(traffic: TrafficReport, full: bool) -> Iterator[RenderableType]:
    yield heading("Recorded traffic")
    yield text(" ".join([wording.traffic_summary(traffic), *traffic.notes]))
    shown = traffic.contacts if full else traffic.contacts[:_HOSTS]
    if shown:
        yield parts.table(wording.CONTACT_COLUMNS, map(wording.contact_row, shown))
    if hidden := len(traffic.contacts) - len(shown):
        yield text((f"and {count(hidden, 'more host')}; --full lists them", "dim"))


def _record(report: ScanReport) -> Iterator[RenderableType]:
    if report.laws:
        yield heading(audit.LAWS)
        laws = ((law.law, audit.tally(law), audit.sections(law)) for law in report.laws)
        yield parts.table(("Law", "Violations", "Provisions"), laws)
    yield from parts.host_table(report.app.hosts)
    yield from parts.sdk_table("SDKs that run", report.app.sdks)
    yield from parts.sdk_table("SDKs that nothing starts", report.app.dormant_sdks)
    coverage = report.coverage
    for title, lines in (("Examined", coverage.examined), ("Not examined", coverage.not_examined)):
        if lines:
            yield heading(title)
            yield parts.bullets(lines)
    rows: list[Row] = [("App", f"{report.app.file}, SHA-256 {report.app.sha256}")]
    for source in report.policy.sources:
        retrieved = f", retrieved {source.retrieved_at}" if source.retrieved_at else ""
        rows.append(
            (
                "Policy",
                f"{wording.source_name(source.location)}{retrieved}, SHA-256 {source.sha256}",
            )
        )
    if report.traffic:
        rows.append(("Traffic", f"{report.traffic.file}, SHA-256 {report.traffic.sha256}"))
    rows.append(("Tool", f"policycheck {report.tool_version}, rules {report.rules_version}"))
    yield heading("Audit record")
    yield fields(rows)


def _result(report: ScanReport, full: bool) -> RenderableType:
    footer = f"{wording.tally(report)}."
    if report.findings and not full:
        footer += " Add --full for all the evidence."
    lines = [text((report.summary, "bold")), text((footer, "dim"))]
    if full and report.findings:
        lines.append(text((report.notice, "dim")))
    return Group(*lines)
