import json
from datetime import date

import pytest

from policycheck.checks.baseline import read_baseline
from policycheck.cli.main import main
from policycheck.model.app import Host
from policycheck.report import render
from tests.checks.builders import ADMOB, SCALE, SCALE_POLICY, app, flow, scan, sdk_flow

TYPES = ("identifier.device.advertising_id", "identifier.ip_address", "activity.interactions")
ADS = app(*(sdk_flow(name, detail="It starts itself.") for name in TYPES), sdks=(ADMOB,))


@pytest.mark.parametrize("kind", ["terminal", "html", "markdown"])
def test_one_sdks_findings_are_one_block(kind):
    report = scan(ADS)
    text = " ".join(render(report, kind, width=300).split())
    assert "Google AdMob gets 3 kinds of data" in text
    assert text.count("Remove Google AdMob from the app") == text.count("It starts itself") == 1
    assert text.count("We share your") == 3
    assert text.count("Data safety form, tick") == (kind != "terminal")
    assert all(f.id in text for f in report.findings if f.check == "disclosure")


def test_findings_are_ordered_by_harm():
    types = ("device.carrier", "personal.name", "personal.password", "content.calendar")
    shared = flow("personal.name", party="third", recipient="Mixpanel", recipient_kind="analytics")
    report = scan(app(*map(flow, types), shared), "We never collect your calendar.")
    assert [f.id.removeprefix("disclosure:") for f in report.findings[:5]] == [
        "content.calendar:first-party",
        "personal.password:first-party",
        "personal.name:mixpanel",
        "personal.name:first-party",
        "device.carrier:first-party",
    ]


def test_violations_are_summed_up_by_law():
    report = scan(app(flow("content.messages"), flow("device.model")), "We collect device data.")
    laws = {law.law: law for law in report.laws}
    assert (laws["CCPA"].strong, laws["CCPA"].weak) == (1, 1)
    cited = {one.provision.section: one.findings for one in laws["CCPA"].sections}
    assert cited["Section 1798.100(a)(2)"] == ("disclosure:content.messages:first-party",)


@pytest.mark.parametrize("for_children", [True, None])
def test_coppa_is_summed_up_only_for_a_childrens_app(for_children):
    laws = {law.law for law in scan(app(flow()), for_children=for_children).laws}
    assert ("COPPA" in laws) is bool(for_children)


@pytest.mark.parametrize("kind", ["terminal", "html"])
def test_an_auditor_sees_the_engagement_the_laws_and_the_hosts(kind):
    hosts = (Host(host="old.acme.com", scheme="http", cleartext=True),)
    given = {"client": "Acme Ltd", "auditor": "Firm", "scope": "Release 2"}
    report = scan(app(flow(), hosts=hosts), audit_date=date(2030, 1, 2), for_children=True, **given)
    text = " ".join(render(report, kind, full=True, width=300).split())
    shown = (*given.values(), "2030-01-02", "old.acme.com", "http (not encrypted)", "by law")
    assert [words for words in shown if words not in text] == []
    assert "312.4(d) (not checked against its text)" in text


def test_no_report_shows_a_folder_outside_the_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    also = [f"--also=r.{suffix}" for suffix in ("json", "html", "sarif", "md", "txt")]
    assert main(["scan", str(SCALE), str(SCALE_POLICY), "--full", "--client=Acme", *also]) == 1
    assert [p.name for p in tmp_path.iterdir() if "fixtures" in p.read_text()] == []
    assert json.loads((tmp_path / "r.json").read_bytes())["audit"]["client"] == "Acme"


def test_a_compact_baseline_has_a_line_a_finding_and_covers_only_those(tmp_path):
    report = scan(ADS)
    path = tmp_path / "baseline.json"
    path.write_text(render(report, "baseline"))
    assert len(path.read_text().splitlines()) == len(report.findings) + 8
    baseline = read_baseline(path)
    assert scan(ADS, baseline=baseline).outcome == "passed"
    grown = scan(app(*ADS.flows, flow(), sdks=(ADMOB,)), baseline=baseline)
    assert [finding.data_type for finding in grown.failures] == ["location.precise"]


def test_a_compact_baseline_does_not_cover_a_finding_that_got_worse(tmp_path):
    sent, path = app(flow("device.model")), tmp_path / "baseline.json"
    path.write_text(render(scan(sent, "We collect device information."), "baseline"))
    assert scan(sent, baseline=read_baseline(path)).outcome == "failed"
    path.write_text(render(scan(app(), "We collect no data."), "baseline"))
    assert read_baseline(path).findings == ()
