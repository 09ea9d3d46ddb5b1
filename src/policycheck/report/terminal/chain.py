"""A chain in the terminal."""

from collections.abc import Iterator

from rich.console import RenderableType, group
from rich.text import Text

from policycheck.model.chain import ChainFinding, ChainReport
from policycheck.report.content import chain, wording
from policycheck.report.terminal import parts
from policycheck.report.terminal.parts import Row, badge, fields, heading, text
from policycheck.report.terminal.scan import option_view

_LABEL_WIDTH = len("STRONG")


def view(report: ChainReport, full: bool) -> Iterator[RenderableType]:
    yield text(("Chain ", "bold"), (report.file, "bold"))
    yield parts.table(
        ("Node", "Company", "Evidence"),
        ((node.name, node.company, chain.evidence(node)) for node in report.nodes),
    )
    if report.hops:
        yield heading("Hops")
        yield parts.table(
            chain.HOP_COLUMNS,
            (
                (
                    hop.sender,
                    hop.receiver,
                    wording.data_label(hop.data_type, report.labels),
                    chain.origin(hop),
                    _verdict(chain.sender_verdict(hop)),
                    _verdict(chain.receiver_verdict(hop)),
                    ", ".join(chain.fault(f) for _, f in chain.findings(report, hop)) or "none",
                )
                for hop in report.hops
            ),
        )
    for finding in report.findings:
        yield ""
        if full or not (finding.accepted or finding.severity == "note"):
            yield finding_view(finding, report, full)
        else:
            standing = f" ({wording.standing(finding)})" if finding.accepted else ""
            line = text(finding.title, (standing, "dim"))
            yield fields([(badge(finding.severity), line)], width=_LABEL_WIDTH)
    if report.stale_acceptances:
        yield heading("Stale acceptances")
        yield parts.bullets(stale.message for stale in report.stale_acceptances)
    yield from parts.gap_list(report.gaps, report.labels)
    yield ""
    yield fields([(badge(report.outcome), text((report.summary, "bold")))])


@group()
def finding_view(
    finding: ChainFinding, report: ChainReport, full: bool
) -> Iterator[RenderableType]:
    evidence = finding.evidence
    rows: list[Row] = [
        (badge(finding.severity), text((finding.title, "bold"))),
        ("", evidence.reason),
        ("Path", " → ".join(finding.path)),
    ]
    if standing := wording.standing(finding):
        rows.append(("Status", standing))
    for flow in evidence.flows if full else evidence.flows[-1:]:
        manner = f" ({wording.flow_manner(flow)})"
        rows.append(("Flow", text(wording.flow_title(flow, report.labels), (manner, "dim"))))
        if wording.steps(flow) or flow.detail:
            rows.append(("", parts.code_path(flow, full)))
    for quote in evidence.quotes:
        words, place = (f"“{quote.text}”", "italic"), (f" ({quote.place})", "dim")
        rows.append(("Policy", text(f"{quote.node}: ", words, place)))
    rows += (("Policy", f"{node}: no sentence says so.") for node in evidence.silent)
    yield fields([*rows, ("Fix", finding.remedy.summary)], width=_LABEL_WIDTH)
    for option in finding.remedy.options:
        yield from option_view(option)
    rows = []
    if full and finding.provisions:
        rows.append(("Law", "; ".join(f"{p.law} {p.section}" for p in finding.provisions)))
    rows.append(("Id", text((" · ".join([finding.id, *wording.tags(finding)]), "dim"))))
    yield fields(rows, width=_LABEL_WIDTH)


def _verdict(word: str) -> Text:
    return text((word, parts.STYLES.get(word, "dim")))
