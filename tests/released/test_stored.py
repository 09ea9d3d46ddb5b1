"""What 0.1.0 wrote opens whole."""

import csv
import json
from datetime import date
from pathlib import Path

import pytest

import policycheck
from policycheck.cli.main import main
from policycheck.config import Accept
from policycheck.pages import Classifier, classify
from policycheck.report import render
from tests.checks.builders import STRONG_ID, WEAK_ID

pytestmark = pytest.mark.usefixtures("project")
APP, POLICY = "scale-release.apk", "privacy.html"
REPORTS = {
    "scan.json": policycheck.ScanReport,
    "baseline.json": policycheck.ScanReport,
    "audit/reports/offline-release-cada8de65f.json": policycheck.ScanReport,
    "app.json": policycheck.AppReport,
    "policy.json": policycheck.PolicyReport,
}


def leaves(value, place=()):
    if not isinstance(value, dict | list):
        return {place: value}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return {at: leaf for key, part in parts for at, leaf in leaves(part, (*place, key)).items()}


@pytest.mark.parametrize(("name", "model"), REPORTS.items())
def test_a_report_keeps_every_value(name, model):
    stored = json.loads(Path(name).read_bytes())
    opened = leaves(model.model_validate(stored).model_dump(mode="json"))
    assert leaves(stored).items() - opened.items() == set()


@pytest.mark.parametrize("format", ["terminal", "html", "markdown", "sarif"])
def test_a_scan_report_is_shown_in_every_format(format):
    report = policycheck.ScanReport.model_validate_json(Path("baseline.json").read_bytes())
    assert "precise location" in render(report, format).lower()


@pytest.mark.parametrize("format", ["terminal", "html"])
@pytest.mark.parametrize("name", ["app.json", "policy.json"])
def test_the_other_reports_are_shown(name, format):
    report = REPORTS[name].model_validate_json(Path(name).read_bytes())
    assert "weight" in render(report, format).lower()


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("baseline.json", ["scan", APP, POLICY]),
        ("app.json", ["app", APP]),
        ("policy.json", ["policy", POLICY]),
    ],
)
def test_a_report_is_compared_with_todays(name, command):
    main([*command, "--no-config", "-o", "today.json"])
    changes = policycheck.diff(name, "today.json")
    assert changes.outcome == "passed"
    assert not (changes.findings.removed or changes.flows.removed or changes.flows.added)
    assert not (changes.sentences.removed or changes.sentences.added)


def test_a_baseline_still_covers_its_findings():
    report = policycheck.scan(APP, POLICY, baseline="baseline.json", fail_on="weak")
    assert {f.id for f in report.findings if not f.new} >= {STRONG_ID, WEAK_ID}
    assert not {f.id for f in report.failures if f.check == "disclosure"}


def test_a_configuration_keeps_every_setting():
    config = policycheck.load_config()
    assert (config.app, config.policy) == (Path(APP), (POLICY,))
    assert (config.mapping, config.baseline) == (Path("scale-release.map"), Path("baseline.json"))
    assert (config.rules, config.chains) == ((Path("rules"),), (Path("chain.toml"),))
    assert (config.render, config.cache, config.own_packages) == (False, True, ("com.acme.shared",))
    assert config.raise_notes == {"recipient-unverified": "strong"}
    assert list(config.device_data.values()) == ["health.weight", "home.energy"]
    assert config.test_values == {"personal.contact.email": ("tester@example.com",)}
    reason = "Ads are removed in the next release."
    assert config.accept == (
        Accept("finding", "disclosure:*:google-admob", reason, date(2099, 6, 30)),
        Accept("gap", "budget", "Reviewed for each release."),
    )
    free, paid = config.variant("free"), config.variant("paid")
    assert (config.fail_on, free.fail_on) == ("strong", "weak")
    assert (paid.data_safety, paid.traffic) == (Path("export.csv"), Path("session.har"))
    assert paid.own_hosts == ("example-cdn.net", "paid.example.net")


def test_the_configured_scan_still_passes():
    assert main(["scan", "-o", "today.json"]) == 0
    before, now = (json.loads(Path(name).read_bytes()) for name in ("scan.json", "today.json"))
    assert {f["id"] for f in before["findings"]} <= {f["id"] for f in now["findings"]}


def test_a_retrained_classifier_knows_its_words():
    classifier = Classifier(Path("classifier.npz"))
    for page in ({"title": "Quux"}, {"url": "http://new.org/zorblat"}):
        assert classifier.classify(**page).category == "religion"
        assert classify(**page).category == "non_sensitive"
    assert classifier.classify(title="Boots").category == "non_sensitive"


def test_a_half_finished_batch_is_finished_under_the_same_names():
    pytest.importorskip("fsspec")
    begun = {path.name for path in Path("audit/reports").iterdir()}
    assert main(["batch", "apps.csv", "-o", "audit", "-j", "1", "--no-config"]) == 1
    rows = list(csv.DictReader(Path("audit/summary.csv").read_text("utf-8-sig").splitlines()))
    assert [row["outcome"] for row in rows] == ["passed", "failed"]
    assert {Path(rows[0][column]).name for column in ("report", "page")} == begun
    assert len(list(Path("audit/reports").iterdir())) == 4
