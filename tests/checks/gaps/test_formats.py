"""What each format says of gaps and of unverified hosts."""

import json
import tomllib

import pytest
from lxml import html
from markdown_it import MarkdownIt

from policycheck.config import Accept
from policycheck.model.base import Gap
from policycheck.report import render
from policycheck.report.content import wording
from tests.checks.builders import flow, scan
from tests.checks.gaps.makers import COLLECTS, NEVER_SHARES, TEADS, lost, read

FORMATS = ["terminal", "markdown", "html", "sarif"]
UNVERIFIED = flow(host="in.geobroker.io", unverified=True)
ACCESS = flow(evidence="access", channel=None, sink=None)


def shown(report, format):
    text = render(report, format, **({"full": True} if format == "terminal" else {}))
    if format == "sarif":
        text = json.dumps(json.loads(text)).replace('\\"', '"')
    elif format != "terminal":
        page = html.fromstring(MarkdownIt().render(text) if format == "markdown" else text)
        text = " ".join(page.xpath("//text()[not(ancestor::style or ancestor::script)]"))
    return " ".join(text.split())


@pytest.mark.parametrize("format", FORMATS)
def test_a_gap_shows_its_data_place_remedy_and_acceptance(format):
    one, snippet = read(gaps=(lost(),)), 'gap = "lost:location.precise"'
    text = shown(scan(one), format)
    place = "Jni.take in com.acme.Main.run (Main.kt:9)"
    for part in ("Precise location", place, "Review that code.", snippet):
        assert part in text
    assert snippet not in shown(scan(one, accept=(Accept("gap", "lost", "Reviewed."),)), format)


def test_each_offered_acceptance_accepts_its_gap_alone():
    gaps = (lost("personal.name"), lost(None), Gap(kind="web", message="A page was not read."))
    one = read(flow(), UNVERIFIED, gaps=gaps, sdks=(TEADS,))
    offered = scan(one, NEVER_SHARES).gaps
    assert len(offered) == 6
    for gap in offered:
        [entry] = tomllib.loads(wording.gap_acceptance(gap))["accept"]
        report = scan(one, NEVER_SHARES, accept=(Accept("gap", entry["gap"], "Reviewed."),))
        assert [other.id for other in report.gaps if other.accepted] == [gap.id]


@pytest.mark.parametrize("format", FORMATS)
def test_no_way_out_is_said_only_of_data_that_was_followed(format):
    for gap, said in ((lost(), False), (lost(None), False), (lost("personal.name"), True)):
        one = read(ACCESS, gaps=(gap,))
        reports = [scan(one), one] if format in ("terminal", "html") else [scan(one)]
        assert {"no way out" in shown(report, format).lower() for report in reports} == {said}


def test_stored_data_that_was_lost_is_not_said_to_stay():
    stored = flow(channel="storage")
    assert "Stays on the device" in shown(read(stored), "terminal")
    assert "Stays on the device" not in shown(read(stored, gaps=(lost(),)), "terminal")


@pytest.mark.parametrize(
    ("flows", "text", "clear"),
    [
        ([flow(host="api.acme.com")], COLLECTS, True),
        ([UNVERIFIED], COLLECTS, False),
        ([UNVERIFIED, flow(host="api.acme.com")], COLLECTS, False),
        ([flow()], NEVER_SHARES, False),
    ],
)
def test_an_unverified_host_is_never_shown_as_clear(flows, text, clear):
    report = scan(read(*flows), text)
    page = html.fromstring(render(report, "html"))
    signs = [
        report.disclosures[0].is_clear,
        "CLEAR" in render(report, "terminal"),
        "1 clear" in render(report, "terminal"),
        "Clearly disclosed" in render(report, "markdown"),
        "First party" in page.xpath("string(//table[@class='matrix'])"),
        bool(page.xpath("//table[@class='matrix']//a[contains(@class, 'clear')]")),
        bool(page.xpath("//path[@class='curve clear']")),
    ]
    assert signs == [clear] * len(signs)
