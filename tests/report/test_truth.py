"""Nothing in a report is false: the properties, and each way in which they have failed."""

from pathlib import Path

import pytest
from lxml import html

import policycheck
from benchmarks.report_truth import faults, matrix_cells, words
from policycheck.catalog import load_catalog
from policycheck.checks.compare import compare
from policycheck.checks.outcome import summary
from policycheck.model.app import AppReport
from policycheck.model.batch import BatchEntry, BatchReport, Violation
from policycheck.model.policy import Practice, Sentence, TableCell
from policycheck.policy import quoting
from policycheck.policy.report import PolicyReport
from policycheck.report import render
from policycheck.report.content import wording
from tests.report import samples
from tests.report.samples import changed

FIXTURES = Path(__file__).parents[2] / "fixtures"
APPS = ("scale", "handoff", "diary", "weather")
POLICIES = ("policies/scale.html", "policies/scale-honest.html", "chain/watch-broken.html")
LOCATION = samples.traced("location.precise")
HOSTLESS = changed(LOCATION, recipient=None, host=None)
EVERY_WAY = AppReport(
    package="org.example",
    flows=(
        LOCATION,
        *(changed(HOSTLESS, channel=way) for way in ("sms", "log", "storage", "bridge")),
        changed(HOSTLESS, channel="other_app", handover="user"),
        changed(HOSTLESS, channel=None, evidence="access"),
        samples.traced("health.weight"),
        changed(HOSTLESS, data_type="health.sleep", channel="storage"),
    ),
)


def scan(app, policy):
    return compare(app, policy, load_catalog())


def table_policy():
    """A list, and then a table whose second row denies collecting location."""
    headings = ("Data", "Collected", "Shared")
    cells = [
        Sentence(
            text=text,
            kind="cell",
            block=2 + 3 * row + column,
            parent=0,
            cell=TableCell(
                table=0, row=row, column=column, header=not row, column_heading=headings[column]
            ),
        )
        for row, texts in enumerate((headings, ("Precise location", "No", "Never")))
        for column, text in enumerate(texts)
    ]
    opening = Sentence(text="This policy explains our ways.")
    clause = Sentence(text="We collect your weight.", kind="item", block=1, parent=0, number="2.")
    ours = {"action": "collect", "party": "first"}
    practices = (
        Practice(data_type="health.weight", sentence=1, **ours),
        Practice(data_type="location.precise", denied=True, sentence=6, **ours),
    )
    return PolicyReport(sentences=(opening, clause, *cells), practices=practices)


@pytest.mark.parametrize("name", APPS)
def test_the_properties_hold_of_the_fixtures(name):
    app = policycheck.inspect_app(FIXTURES / f"built/{name}-debug.apk")
    assert app.flows
    for policy in POLICIES:
        found = faults(scan(app, policycheck.read_policy(FIXTURES / policy)))
        assert not any(found.values()), found


def test_the_properties_hold_of_every_way_out_and_of_a_table():
    assert not any(faults(scan(EVERY_WAY, table_policy())).values())


def test_the_checks_notice_what_is_false():
    report = scan(EVERY_WAY, table_policy())
    weight, location = report.disclosures
    false = changed(weight, reason='It says "vital signs".', quotes=location.quotes)
    report = changed(report, disclosures=(false, changed(location, party="third")), summary="")
    assert all(faults(report).values())


def test_one_verdict_stands_under_each_recipient_that_it_covers():
    cells = matrix_cells(html.fromstring(render(scan(EVERY_WAY, table_policy()), "html")))
    row = {name: words(link) for (data, name), link in cells.items() if data == "precise location"}
    assert row["the developer"] == row["an sms recipient"] == "Denied strong"
    assert row["an app that the user picks"] == row["the device log"] == "Found"


def test_only_data_that_never_leaves_is_said_to_stay():
    groups = wording.flow_groups(EVERY_WAY.flows)
    assert [flows[0].data_type for flows in groups["Stays on the device"]] == ["health.sleep"]
    assert "Read, with no way out found" not in groups
    assert len(groups["Also written to the device"]) == 2


def test_a_table_is_shown_as_one_and_its_row_is_the_evidence():
    report = scan(EVERY_WAY, table_policy())
    page = html.fromstring(render(report, "html"))
    rows = page.xpath("//*[@id='policy-text']//table//tr")
    assert [[cell.xpath("string(.//*[@data-n])") for cell in row] for row in rows] == [
        ["Data", "Collected", "Shared"],
        ["Precise location", "No", "Never"],
    ]
    assert [words(c) for c in page.xpath("//*[@id='f1']//tr[@class='cited']/*")] == [
        "Collected",
        "No",
    ]
    row = "Data: Precise location | Collected: No | Shared: Never"
    assert quoting.quotation(report.policy, 6) == row
    assert f"Replace the row “{row}”" in report.findings[0].remedy.options[0].text
    for format in ("terminal", "markdown"):
        assert "explains our ways" not in render(report, format, width=200)


def test_items_in_a_neighbouring_cell_do_not_run_together():
    policy = table_policy()
    more = changed(policy.sentences[-1], text="Really", kind="item", block=99)
    policy = changed(policy, sentences=(*policy.sentences, more))
    assert quoting.quotation(policy, 6).endswith("Shared: Never; Really")


def test_clauses_keep_their_numbers():
    page = html.fromstring(render(scan(EVERY_WAY, table_policy()), "html"))
    assert words(page.get_element_by_id("s1").getparent()).startswith("2. We collect")
    assert words(page.xpath("//*[@id='d1']//cite")[0]) == "Clause 2, sentence 2"


def test_a_pass_says_what_excuses_its_violations():
    findings = samples.lived_in().findings[:2]
    report = changed(samples.scan(), outcome="passed", findings=findings)
    report = changed(report, summary=summary(findings, (), "strong"))
    banner = html.fromstring(render(report, "html")).xpath("//*[@class='banner passed']")[0]
    assert "1 strong violation is accepted in the configuration." in words(banner)
    assert "1 strong violation is already in the baseline." in words(banner)
    assert banner.xpath(".//li[@class='strong']") == []
    assert "0 strong, 0 weak, 0 notes, 1 accepted, 1 in the baseline" in render(report, "markdown")


def test_a_batch_pairs_data_with_its_own_recipient():
    violations = (
        Violation(severity="strong", data_type="location.precise"),
        Violation(severity="weak", data_type="device.model", recipient="Ads"),
    )
    entry = BatchEntry(line=2, app="a.apk", policy="a.md", outcome="failed", violations=violations)
    report = BatchReport(outcome="failed", apps=(entry,), labels={"device.model": "model"})
    lines = ["No third party: precise location", "Ads: model"]
    assert html.fromstring(render(report, "html")).xpath("//td/div/text()") == lines
    assert " | ".join(lines) in render(report, "csv")


def test_a_hop_that_breaks_a_promise_says_so():
    report = samples.chain()
    rows = html.fromstring(render(report, "html")).xpath("//*[@id='chain']//tbody/tr")
    assert [words(cell) for cell in rows[1][-3:]] == [
        "Clear",
        "Clear",
        "1. Breaks a promise (strong)",
    ]
    assert "breaks a promise (strong)" in render(report, "terminal", width=200)
