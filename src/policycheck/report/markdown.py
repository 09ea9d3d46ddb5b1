"""A scan as GitHub-flavoured Markdown, for a job summary or a comment."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import chain

from policycheck.checks.report import ScanReport
from policycheck.model.base import Gap
from policycheck.model.prose import capital, count
from policycheck.report.content import audit, wording
from policycheck.report.content.blocks import Block, blocks
from policycheck.report.text import markdown, markdown_code, plain, unlinked

# GitHub drops a job summary of more than 1 MiB.
_MOST_BYTES = 900_000
_MARKS = {"passed": "✅", "failed": "❌", "incomplete": "⚠️"}


def view(report: ScanReport) -> str:
    outcome = f"{_MARKS[report.outcome]} {wording.OUTCOMES[report.outcome]}"
    parts = [
        f"## {outcome}: privacy policy check of {markdown(wording.app_name(report.app))}",
        *(f"**{name}:** {markdown(value)}" for name, value in audit.engagement(report.audit)),
        markdown(report.summary),
        f"In all: {wording.tally(report)}.",
        *_list("Not read", (_gap(gap, report) for gap in report.gaps)),
        *_list("Stale acceptances", (markdown(s.message) for s in report.stale_acceptances)),
    ]
    shown = blocks(report.findings)
    if shown:
        parts += ["### Findings", "\n".join(_table(shown, report))]
    laws = (
        markdown(f"{one.law}, {audit.tally(one)}. {audit.sections(one)}") for one in report.laws
    )
    ending = [
        *_list(audit.LAWS, laws),
        *_without_finding(report),
        *_traffic(report),
        _record(report),
    ]
    room = _MOST_BYTES - len("".join(parts + ending).encode())
    for number, block in enumerate(shown, 1):
        details = "\n\n".join(_details(number, block, report))
        room -= len(details.encode())
        if room < 0:
            rest = count(sum(len(each.members) for each in shown[number - 1 :]), "more finding")
            parts.append(f"The HTML and JSON reports hold the evidence for {rest}.")
            break
        parts.append(details)
    return "\n\n".join(parts + ending) + "\n"


def _gap(gap: Gap, report: ScanReport) -> str:
    lines = [f"{markdown(gap.message)} ({markdown(gap.id)}{', accepted' if gap.accepted else ''})"]
    lines += [
        f"  - **{name}:** {markdown(fact)}" for name, fact in wording.gap_facts(gap, report.labels)
    ]
    if not gap.accepted:
        lines += ["  - **Accept:** To pass without it, configure:", ""]
        lines += [f"        {plain(line)}" for line in wording.gap_acceptance(gap).splitlines()]
    return "\n".join(lines)


def _list(title: str, items: Iterable[str]) -> list[str]:
    lines = [f"- {item}" for item in items]
    return [f"### {title}", "\n".join(lines)] if lines else []


def _table(shown: Sequence[Block], report: ScanReport) -> Iterator[str]:
    yield "| # | Severity | Finding | Verdict | Status |"
    yield "|--:|---|---|---|---|"
    for number, (finding, members) in enumerate(shown, 1):
        fails = finding.fails(report.fail_on)
        verdicts = ", ".join(dict.fromkeys(filter(None, (each.verdict for each in members))))
        status = "**Fails the check**" if fails else markdown(wording.standing(finding) or "")
        cells = (capital(finding.severity), markdown(finding.title), verdicts, status)
        yield f"| {number} | {' | '.join(cells)} |"


def _details(number: int, block: Block, report: ScanReport) -> Iterator[str]:
    finding = block.whole
    # Markdown is not read inside `summary`, so the title is escaped as HTML there.
    yield f"<details><summary>{number}. {escape(unlinked(finding.title))}</summary>"
    if finding.evidence.reason:
        yield markdown(finding.evidence.reason)
    if block.is_joint:
        yield "\n".join(
            f"- **{capital(severity)}.** {markdown(line)}"
            for severity, line in block.lines(report.labels)
        )
    for flow in block.leading_flows:
        title = markdown(block.flow_title(flow, report.labels))
        yield f"**App:** {title} ({markdown(wording.flow_manner(flow))})"
        if path := wording.steps(flow):
            yield "\n".join(
                f"{place}. {capital(verb)} {markdown_code(api)} in {markdown_code(site.method)}"
                f" ({markdown(wording.site_place(site))})"
                for place, (verb, api, site) in enumerate(path, 1)
            )
        if flow.detail:
            yield markdown(flow.detail)
    for quote in chain(*wording.leading_quotes(report.policy, finding.evidence.quotes)):
        yield f"**Policy** ({markdown(wording.sentence_place(report.policy, quote.sentence))}):"
        yield f"> {markdown(wording.quoted(report.policy, quote))}"
    if wording.is_silent(finding):
        yield f"**Policy:** {wording.SILENT}"
    yield f"**Fix:** {markdown(finding.remedy.summary)}"
    for option in finding.remedy.options:
        yield f"- {markdown(option.text)}"
        if option.snippet:
            yield "\n".join(f"      {plain(line)}" for line in option.snippet.splitlines())
    for each in block.members:
        yield f"{markdown_code(each.id)} · {' · '.join(wording.tags(each))}"
    yield "</details>"


def _without_finding(report: ScanReport) -> list[str]:
    return [
        *_list("Clearly disclosed", map(markdown, wording.by_recipient(report, "clear"))),
        *_list(wording.UNVERIFIED, map(markdown, wording.by_recipient(report, "unverified"))),
        *_list(wording.NOT_JUDGED, map(markdown, wording.by_recipient(report, "not judged"))),
    ]


def _traffic(report: ScanReport) -> list[str]:
    if not (traffic := report.traffic):
        return []
    return _list(
        "Recorded traffic", map(markdown, (wording.traffic_summary(traffic), *traffic.notes))
    )


def _record(report: ScanReport) -> str:
    app = f"{markdown_code(report.app.file)} (SHA-256 {markdown(report.app.sha256[:12])})"
    policy = markdown_code(wording.compared_with(report))
    tool = markdown(f"policycheck {report.tool_version}, rules {report.rules_version}")
    return f"---\n\n{app} against {policy}; {tool}. {markdown(report.notice)}"
