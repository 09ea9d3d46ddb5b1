"""A rules folder with every section and key of 0.1.0 loads, and still has its effect."""

from pathlib import Path

import pytest

import policycheck
from policycheck.catalog import Catalog
from policycheck.cli.main import main
from policycheck.policy.verdicts import Verdicts
from tests.checks.builders import FIXTURES

pytestmark = pytest.mark.usefixtures("project")
SETTINGS = policycheck.Config(rules=(Path("rules"),), cache=False)
POLICY = """# Privacy Policy

We collect your lactic acid level and your scale score.

We syndicate your email address to insight partners.

We share your precise location with Acme Analytics.

We wipe your band before a repair. We provide security updates until 2030.
"""


def test_every_file_is_read_by_some_command(monkeypatch, project):
    read, original = set(), Catalog._read

    def noting(catalog, path, rule):
        read.add(path.absolute())
        return original(catalog, path, rule)

    monkeypatch.setattr(Catalog, "_read", noting)
    rules = Path("rules").rename("all-rules").absolute()  # No earlier test has loaded these.
    Path("session.har").write_text(
        '{"log": {"entries": [{"request": {"method": "GET", "url": "https://a.example/?b=c"}}]}}'
    )
    Path("dump.csv").write_text("url,path\nhttp://a.org/,Top/Zorbism\n")
    for command in (
        ["scan", "scale-release.apk", "privacy.html", "--traffic", "session.har", "--no-cache"],
        ["app", "scale-release.apk", "--draft", "data-safety", "--no-cache"],
        ["chain", str(FIXTURES / "chain/honest.toml")],
        ["urls", "dump.csv"],
        ["retrain", "dump.csv", "--keywords", "keywords.csv"],
    ):
        assert main([*command, "--rules", str(rules), "--no-config"]) != 2
    assert set(rules.rglob("*.yaml")) - read == set()


def test_wording_sdks_and_explanations_have_their_effect():
    Path("policy.md").write_text(POLICY)
    report = policycheck.read_policy("policy.md", config=SETTINGS)
    verdicts = Verdicts(report, policycheck.api.rules(SETTINGS))
    assert report.verdict("health.weight") == "clear"
    assert verdicts.judge("health.lactate").verdict == "clear"
    for shared in ("personal.contact.email", "location.precise"):
        assert verdicts.judge(shared, "third", "Acme Insights").verdict == "clear"
    assert {aspect.id: aspect.risk for aspect in report.aspects}["repair"] == "low"
    assert "support-period" in report.model_dump_json()


def test_a_refusal_has_its_effect():
    Path("gate.html").write_text("<html><title>Show your Acme badge</title><p>Staff only.</p>")
    with pytest.raises(policycheck.InputError, match="Acme's staff gate"):
        policycheck.read_policy("gate.html", config=SETTINGS)


def test_a_language_has_its_effect():
    Path("eo.txt").write_text("Ni kolektas viajn datumojn kaj ni neniam uzas ilin kun aliaj.")
    [gap] = policycheck.read_policy("eo.txt", config=SETTINGS).gaps
    assert "Esperanto" in gap.message
