"""A location that a vendor derives from the IP address."""

import pytest

from policycheck.catalog import load_catalog
from policycheck.catalog.sdks import Sdks
from policycheck.checks.compare import compare
from policycheck.checks.data_safety import draft_form, read_form
from policycheck.checks.scan.draft import draft_section
from policycheck.config import Config
from policycheck.model.app import Sdk
from tests.catalog.sdks.apps import inspect
from tests.checks.builders import app, policy, scan, sdk_flow

MIXPANEL = "com.mixpanel.android.mpmetrics.MixpanelAPI.getInstance"
NEVER = "We never collect your location."
COLLECTORS = [s for s in load_catalog().view(Sdks).by_name.values() if s.collects or s.infers]


def on_location(report, text):
    return [f for f in scan(report, text).findings if f.data_type == "location.approximate"]


def test_it_counts_against_a_denial(tmp_path):
    (finding,) = on_location(inspect(tmp_path, MIXPANEL), NEVER)
    assert (finding.severity, finding.verdict) == ("strong", "denied")
    assert finding.title.startswith("Mixpanel derives approximate location")


@pytest.mark.parametrize(
    "text",
    [
        "We collect your name.",
        "We never collect your precise location.",
        "We share your approximate location with Mixpanel for analytics.",
    ],
)
def test_it_needs_a_denial(tmp_path, text):
    assert on_location(inspect(tmp_path, MIXPANEL), text) == []


def test_a_flag_can_stop_it(tmp_path):
    flag = "com.mixpanel.android.MPConfig.UseIpAddressForGeolocation"
    (finding,) = on_location(inspect(tmp_path, MIXPANEL), NEVER)
    assert any(flag in (option.snippet or "") for option in finding.remedy.options)
    assert on_location(inspect(tmp_path, MIXPANEL, flags={flag: "false"}), NEVER) == []


def test_an_sdk_that_is_switched_off_derives_nothing(tmp_path):
    start = "com.google.firebase.analytics.FirebaseAnalytics.getInstance"
    report = inspect(tmp_path, start, flags={"firebase_analytics_collection_enabled": "false"})
    assert on_location(report, NEVER) == []


@pytest.mark.parametrize("sdk", COLLECTORS, ids=lambda sdk: sdk.name)
def test_the_drafted_policy_and_form_pass_together(tmp_path, sdk):
    catalog = load_catalog()
    running = Sdk(name=sdk.name, company=sdk.company, kind=sdk.kind, running=True, evidence="")
    flows = (sdk_flow(collection.type, sdk.name, sdk.kind) for collection in sdk.collects)
    report = app(*flows, sdks=(running,), permissions=("android.permission.INTERNET",))
    (tmp_path / "form.csv").write_text(draft_form(report, None, catalog), encoding="utf-8")
    form, text = read_form(tmp_path / "form.csv"), draft_section(report, catalog)
    result = compare(report, policy(text), catalog, Config(fail_on="weak"), form=form)
    assert [f.title for f in result.findings if f.severity != "note"] == []
    assert result.gaps == ()
