"""The Python that the manual of 0.1.0 shows."""

import subprocess
import sys

import pytest

import policycheck
from tests.checks.builders import FIXTURES

pytestmark = pytest.mark.usefixtures("project")


def test_asking_a_scan():
    report = policycheck.scan("scale-release.apk", "privacy.html")
    assert (report.outcome, report.exit_status) == ("failed", 1)
    assert all(finding.severity == "strong" and finding.title for finding in report.failures)
    assert ("strong", "location.precise") in {(f.severity, f.data_type) for f in report.findings}
    assert report.sent("location") and not report.sent("location", party="third")
    assert {one.verdict for one in report.disclosures} == {"clear", "vague", "omitted"}
    assert report.model_dump(mode="json")["app"]["sdks"] == list(report.app.sdks)
    assert policycheck.report.render(report, "html").lower().startswith("<!doctype html>")


def test_the_subpackages_need_no_import_of_their_own():
    script = "import policycheck; policycheck.report.render; policycheck.pages.Classifier"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_each_way_to_give_settings():
    own = policycheck.Config(own_hosts=("example.com",))
    assert policycheck.scan(config="policycheck.toml").outcome == "passed"
    assert policycheck.scan(config=policycheck.load_config().variant("free")).fail_on == "weak"
    assert policycheck.scan("scale-release.apk", "privacy.html", config=own).outcome == "failed"


def test_asking_a_policy():
    policy = policycheck.read_policy("privacy.html")
    assert policy.verdict("health.weight") == "clear"
    assert policy.verdict("location.precise", party="third", recipient="Google AdMob") == "omitted"
    assert policy.graph().is_multigraph() and policy.graph().number_of_edges()


def test_classifying_a_page():
    page = policycheck.classify_page(url="https://www.northshorecancercare.com/")
    assert (page.category, page.words[0]) == ("health", "cancer")
    assert page.probability > 0.5


def test_checking_a_chain():
    report = policycheck.check_chain(FIXTURES / "chain/broken.toml")
    assert [node.name for node in report.nodes] == ["watch", "phone", "cloud"]
    assert report.hops and report.findings and all(gap.accepted for gap in report.gaps)


def test_the_plugins_fixture(project):
    (project / "test_privacy.py").write_text(
        "def test_location_never_reaches_a_third_party(privacy_report):\n"
        '    assert not privacy_report.sent("location", party="third")\n'
        "def test_only_approved_sdks_run(privacy_report):\n"
        '    assert {sdk.name for sdk in privacy_report.app.sdks} <= {"Firebase Crashlytics"}\n'
    )
    category = "ignore::policycheck.pytest_plugin.PrivacyWarning"
    options = ["--policycheck-app=scale-release.apk", "-W", category, "-k", "test_privacy"]
    done = subprocess.run([sys.executable, "-m", "pytest", *options], capture_output=True)
    assert b"2 passed" in done.stdout, done.stdout
