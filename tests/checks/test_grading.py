"""How severe a verdict is, and what a baseline from a milder grading still covers."""

import json

import pytest

from policycheck.catalog import load_catalog
from policycheck.checks.baseline import read_baseline
from policycheck.checks.compare import compare
from policycheck.model.policy import Sentence
from tests.checks.builders import app, flow, sdk_flow
from tests.policy.verdicts.practices import (
    ADMOB,
    EMAIL,
    FIRESTORE,
    PRECISE,
    collects,
    never_collects,
    never_shares,
    policy,
    shares,
)


def scan(one_flow, report, baseline=None):
    return compare(app(one_flow), report, load_catalog(), baseline=baseline)


@pytest.mark.parametrize(
    ("sent", "said", "expected"),
    [
        (sdk_flow(PRECISE), [shares(PRECISE)], ("vague", "strong")),
        (sdk_flow(EMAIL), [shares(EMAIL)], ("vague", "weak")),
        (sdk_flow(PRECISE, confidence="low"), [shares(PRECISE)], ("vague", "weak")),
        (sdk_flow(PRECISE, FIRESTORE, "service_provider"), [shares(PRECISE)], ("vague", "weak")),
        (sdk_flow(PRECISE, "Mapbox", "service_provider"), [shares(PRECISE)], ("vague", "strong")),
        (flow("content.photos"), [collects("content")], ("vague", "weak")),
        (
            sdk_flow(PRECISE),
            [shares(PRECISE, ADMOB), never_shares(PRECISE)],
            ("contradicted", "strong"),
        ),
        (flow(PRECISE), [collects(PRECISE), never_collects(PRECISE)], ("contradicted", "weak")),
    ],
)
def test_sensitive_data_to_a_third_party_that_is_no_back_end(sent, said, expected):
    [finding] = [f for f in scan(sent, policy(*said)).findings if f.check == "disclosure"]
    assert (finding.verdict, finding.severity) == expected


@pytest.fixture
def milder(tmp_path):
    """A baseline as the first release wrote it, when the finding was weak."""

    def milder(report, **changes):
        saved = report.model_dump(mode="json", exclude={"grading"}) | changes
        saved["findings"][0] |= {"severity": "weak", "verdict": "vague"}
        (tmp_path / "baseline.json").write_text(json.dumps(saved))
        return read_baseline(tmp_path / "baseline.json")

    return milder


@pytest.mark.parametrize("said", [shares(PRECISE), collects(EMAIL), never_collects(PRECISE)])
def test_a_baseline_covers_what_stricter_rules_raised(milder, said):
    first = scan(sdk_flow(PRECISE), policy(said))
    assert first.exit_status == 1
    assert scan(sdk_flow(PRECISE), policy(said), milder(first)).exit_status == 0
    assert scan(sdk_flow(PRECISE), policy(said, []), milder(first)).exit_status == 0
    assert scan(sdk_flow("health.sleep"), policy(said), milder(first)).exit_status == 1
    assert scan(sdk_flow(PRECISE), policy(said), milder(first, grading=2)).exit_status == 1


def test_it_does_not_cover_what_a_change_to_the_policy_raised(milder):
    baseline = milder(scan(sdk_flow(PRECISE), policy(shares(PRECISE))))
    denying = policy(shares(PRECISE), never_collects(PRECISE, on_device=True))
    silent = policy([]).model_copy(update={"sentences": (Sentence(text="Welcome."),)})
    for changed in (denying, silent):
        assert scan(sdk_flow(PRECISE), changed, baseline).exit_status == 1


def test_it_covers_a_host_that_has_since_got_a_known_owner(milder):
    host, silent = "abc.supabase.co", policy(collects(EMAIL))
    baseline = milder(scan(flow(host=host), silent))
    known = {"party": "third", "recipient": "Supabase"}
    assert scan(flow(host=host, **known), silent, baseline).exit_status == 0
    assert scan(flow(host="xyz.supabase.co", **known), silent, baseline).exit_status == 1
