import pytest

import policycheck
from policycheck.catalog import load_catalog
from policycheck.checks.compare import compare
from policycheck.model.app import AppReport, Flow
from policycheck.pages.subject import app_subject, sensitive_urls

LIBRARY = [
    "Cancel",
    "Navigate up",
    "%1$s won't run unless you update Google Play services.",
    "Grant the permission to read health data such as your heart rate.",
    "Install Health Connect to share health and medical records.",
    "Health permissions are needed for blood pressure.",
]
PLAIN = [f"Show item {number}" for number in range(80)]
GLUCOSE = ["Blood glucose", "Insulin dose", "Share with your doctor", "Diabetes type"]
ANALYTICS = Flow(
    data_type="activity.interactions",
    evidence="sdk",
    channel="network",
    party="third",
    recipient="Mixpanel",
    recipient_kind="analytics",
)
SILENT = "We share usage data with analytics providers."


@pytest.mark.parametrize(
    ("label", "strings", "about"),
    [
        ("GlucoseDiary for Diabetes", [], "health"),
        ("Zuno", GLUCOSE + LIBRARY, "health"),
        ("Daily Bible", LIBRARY, "religion"),
        ("Noor", ["Prayer times", "Qibla", "Read the Quran", "Settings"], "religion"),
        ("Election Canvasser", ["Voters", "Donate to the Democrats"], "politics"),
        ("Spark Dating", [], "dating"),
        ("Spark", ["It’s a match!", "Meet singles", "Super Like"], "dating"),
        ("Torch", LIBRARY, None),
        (None, [], None),
        ("Daily Shop", GLUCOSE + PLAIN, None),
        ("Tennis Scores", ["Singles", "Your matches"], None),
        ("Carbon Dating Calculator", [], None),
        ("Battery Health", ["Battery health is good"], None),
    ],
)
def test_subject(label, strings, about):
    subject = app_subject(label, strings)
    assert (subject and subject.about) == about


def test_a_name_that_the_strings_only_repeat_is_a_poor_guess():
    strings = [*PLAIN, "Open Diaspora", "Share to Diaspora", "About Diaspora", "Diaspora pods"]
    assert app_subject("Diaspora", strings).confidence == "low"


def test_only_sensitive_urls_are_kept():
    urls = ["https://api.example.com/health", "http://a:b@example.com/hiv-test-results"]
    (page,) = sensitive_urls(urls)
    assert (page.url, page.category) == ("http://example.com/hiv-test-results", "health")


@pytest.fixture
def findings(tmp_path):
    def run(policy, **app):
        (tmp_path / "policy.txt").write_text(policy)
        read = policycheck.read_policy(tmp_path / "policy.txt")
        report = compare(AppReport(package="com.example", **app), read, load_catalog())
        return [finding for finding in report.findings if finding.check.startswith("sensitive")]

    return run


def test_a_tracker_in_a_health_app_is_a_weak_finding(findings):
    (finding,) = findings(SILENT, subject=app_subject("Diabetes Log", GLUCOSE), flows=[ANALYTICS])
    assert finding.id == "sensitive-subject:health:mixpanel"
    assert (finding.severity, finding.confidence, finding.special) == ("weak", "high", True)
    assert "diabetes" in finding.evidence.reason


@pytest.mark.parametrize(
    ("label", "policy", "change"),
    [
        ("Diabetes Log", f"{SILENT} We collect your blood glucose.", {}),
        ("Daily Bible", f"{SILENT} Your use of the app may reveal your religious beliefs.", {}),
        ("Diabetes Log", SILENT, {"recipient_kind": "crash_reporting"}),
        ("Diabetes Log", SILENT, {"data_type": "device.model"}),
        ("Diabetes Log", SILENT, {"party": "first"}),
        ("Torch", SILENT, {}),
    ],
)
def test_near_misses(findings, label, policy, change):
    flows = [ANALYTICS.model_copy(update=change)]
    assert findings(policy, subject=app_subject(label, []), flows=flows) == []


def test_a_loaded_url_is_a_note(findings):
    (finding,) = findings(SILENT, sensitive_urls=sensitive_urls(["http://a.org/bible-study"]))
    assert (finding.id, finding.severity) == ("sensitive-url:special.religion", "note")
    assert "Anyone on the network" in finding.evidence.reason
