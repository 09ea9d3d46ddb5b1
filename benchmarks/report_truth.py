"""Checks that reports say nothing false, by reading them as they are rendered.

    python -m benchmarks.report_truth --apps APP ... --policies POLICY ...

Each app is scanned against every policy, or with `--each N` against the next N in turn: a report
must be true of any pair. A file that ends in `.json` is a report of `policycheck app` or
`policycheck policy`. The tests run the same checks.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import networkx as nx
from lxml import html

import policycheck
from policycheck.catalog import load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.checks.compare import compare
from policycheck.checks.report import ScanReport
from policycheck.model.app import AppReport, Flow
from policycheck.policy.explain.names import data_group
from policycheck.policy.report import PolicyReport
from policycheck.report import render
from policycheck.report.content import wording

QUOTED = re.compile(r'“(.+?)”(?= with this| and |, “|, the row)|"([^"]+)"')
JOINTS = re.compile(r"[…|:;]")
PLACES = {
    "log": "the device log",
    "storage": "storage on the device",
    "sms": "an sms recipient",
    "bluetooth": "a bluetooth device",
    "other_app": "another app",
    "bridge": "code that was not read",
}
Page = html.HtmlElement


def words(node: Page) -> str:
    return " ".join(node.text_content().split())


def columns_for(flow: Flow) -> set[str]:
    """The headings under which a reader would look for a flow."""
    if flow.party == "third" and flow.channel not in ("log", "storage"):
        return {(flow.recipient or "a third party").lower()}
    if flow.handover or flow.channel is None:
        return {wording.destination(flow).lower()}
    if flow.channel == "network":
        return {"an unverified host" if flow.unverified else "the developer", "an unknown host"}
    return {PLACES[flow.channel]}


def matrix_cells(page: Page) -> dict[tuple[str, str], Page]:
    cells = {}
    for table in page.xpath("//table[@class='matrix']"):
        names = [words(name).lower() for name in table.xpath("thead//b")]
        for head, *row in table.xpath("tbody/tr"):
            for name, cell in zip(names, row, strict=True):
                cells |= {(head.text.strip().lower(), name): link for link in cell.xpath("a")}
    return cells


def missing_flows(report: ScanReport, page: Page) -> Iterator[str]:
    lines = page.xpath("//*[@id='flows']//*[@data-ends]")
    drawn = {tuple(words(line).lower().split(" → ")) for line in lines}
    cells = matrix_cells(page)
    for flow in report.app.flows + (report.traffic.flows if report.traffic else ()):
        data = wording.data_label(flow.data_type, report.labels).lower()
        pairs = {(data, column) for column in columns_for(flow)}
        for part, shown in (("matrix", cells), ("picture", drawn)):
            if pairs.isdisjoint(shown):
                yield f"the {part} lacks {sorted(pairs)}"


def foreign_words(policy: PolicyReport, page: Page, prose: list[str]) -> Iterator[str]:
    quotations = [words(q) for q in page.xpath("//q | //blockquote/p | //blockquote//tr/*")]
    quotations += (a or b for text in prose for a, b in QUOTED.findall(text))
    own = " ".join(" ".join(sentence.text for sentence in policy.sentences).split())
    for quotation in dict.fromkeys(quotations):
        if any(piece.strip() not in own for piece in JOINTS.split(quotation)):
            yield f"not the policy's words: {quotation}"


def stray_citations(report: ScanReport) -> Iterator[str]:
    """A verdict's sentence states a practice of its side, and one of them is about its data."""
    policy, ontology = report.policy, load_catalog().view(Ontology)
    for one in report.disclosures:
        for quote in one.quotes:
            stated = [p for p in policy.practices if p.sentence == quote.sentence]
            denies = quote.role == "denies"
            if quote.text != policy.sentences[quote.sentence].text:
                yield f"{one.id} misquotes sentence {quote.sentence}"
            if not any(p.denied == denies or (denies and p.exclusive) for p in stated):
                yield f"{one.id} cites what {quote.role} nothing: {quote.text}"
        cited = {quote.sentence for quote in one.quotes}
        types = {p.data_type for p in policy.practices if p.sentence in cited}
        wider = {edge.parent for edge in policy.inclusions} | {"personal"}
        if cited and not any(t in wider or related(t, one.data_type, ontology) for t in types):
            yield f"{one.id} cites only sentences about {sorted(types)}"


def related(one: str, other: str, ontology: Ontology) -> bool:
    graph = ontology.graph
    is_location = one.startswith("location") and other.startswith("location")
    return is_location or nx.has_path(graph, one, other) or nx.has_path(graph, other, one)


def stray_digest(policy: PolicyReport) -> Iterator[str]:
    for row in policy.explanation.digest if policy.explanation else ():
        stated = {(p.sentence, p.denied) for p in policy.practices if data_group(p) == row.group}
        affirmed = (*row.data, *row.purposes, *row.recipients, *row.retention)
        for denied, statements in ((False, affirmed), (True, row.denials)):
            for one in statements:
                if (one.sentence, denied) not in stated:
                    yield f"the digest's {one.text!r} cites a sentence that is not on {row.group}"


def disagreements(report: ScanReport, page: Page) -> Iterator[str]:
    tiles = {
        tile[0].tail.strip(): int(tile[0].text)
        for tile in page.xpath("//*[@id='result']//ul[@class='tiles']/li")
    }
    for severity in ("strong", "weak"):
        said = re.search(rf"Found [^.]*?(\d+) (?:new )?{severity}", report.summary)
        if tiles[severity] != (int(said[1]) if said else 0):
            yield f"{tiles[severity]} {severity} beside {report.summary!r}"
    if report.outcome == "passed" and report.fail_on != "never" and tiles["strong"]:
        yield "passed beside a strong violation"
    for (data, recipient), link in matrix_cells(page).items():
        for target in page.xpath("//*[@id=$id]", id=link.get("href", "#")[1:]):
            tones = {target.get("class", "").rpartition(" ")[2]}
            tones |= {*target.get("data-severity", "").split("|")}
            if target.tag == "article" and link.get("class").split()[1] not in tones:
                yield f"{data} → {recipient} has another severity than its finding"
            if data not in words(target).lower():
                yield f"{data} → {recipient} leads to evidence on other data"
    groups = wording.flow_groups(report.app.flows)
    leaving, *staying = (
        {flows[0].data_type for flows in groups.get(heading, ())}
        for heading in ("Leaves the app", "Stays on the device", "Read, with no way out found")
    )
    for data_type in leaving & set().union(*staying):
        yield f"{data_type} both stays and leaves"


def faults(report: ScanReport) -> dict[str, list[str]]:
    """What is false in a scan's report, under each of the four properties."""
    page = html.fromstring(render(report, "html"))
    prose = [one.reason for one in report.disclosures]
    options = (option for finding in report.findings for option in finding.remedy.options)
    prose += (option.text for option in options if option.kind == "replace_sentence")
    found = {
        "Every flow shows": missing_flows(report, page),
        "Quotations are the policy's": foreign_words(report.policy, page, prose),
        "Citations bear on their claims": (*stray_citations(report), *stray_digest(report.policy)),
        "Parts agree": disagreements(report, page),
    }
    return {name: sorted(set(lines)) for name, lines in found.items()}


def load(paths: list[Path], model, read) -> Iterator:
    for path in paths:
        try:
            yield (
                model.model_validate_json(path.read_bytes())
                if path.suffix == ".json"
                else read(path)
            )
        except policycheck.InputError as error:
            print(f"Left out: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--apps", type=Path, nargs="+", required=True)
    parser.add_argument("--policies", type=Path, nargs="+", required=True)
    parser.add_argument("--each", type=int, metavar="N")
    args = parser.parse_args()
    policies = list(load(args.policies, PolicyReport, policycheck.read_policy))
    failing, reports = Counter(), 0
    turns = cycle(policies)
    for app in load(args.apps, AppReport, policycheck.inspect_app):
        for policy in islice(turns, args.each or len(policies)):
            reports += 1
            for name, lines in faults(compare(app, policy, load_catalog())).items():
                failing[name] += bool(lines)
                for line in lines:
                    print(f"{app.file}, {wording.policy_name(policy)}: {line}")
    for name, number in failing.items():
        print(f"{name}: {reports - number} of {reports} reports")


if __name__ == "__main__":
    main()
