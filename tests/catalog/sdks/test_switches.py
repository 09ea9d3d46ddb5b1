"""Manifest flags and permissions: what they stop, and when they are offered as a remedy."""

import pytest

from tests.catalog.sdks.apps import AD_ID, AD_PERMISSION, collected, inspect, stand_ins
from tests.checks.builders import scan

CRASHLYTICS = "com.google.firebase.crashlytics.FirebaseCrashlytics"
START, TURN_ON = f"{CRASHLYTICS}.getInstance", f"{CRASHLYTICS}.setCrashlyticsCollectionEnabled"
DEFAULT, OWN = "firebase_data_collection_default_enabled", "firebase_crashlytics_collection_enabled"
ADJUST = "com.adjust.sdk.Adjust.initSdk"
CRASHES = "diagnostics.crashes"


def offers(report, data_type, kind):
    findings = scan(report, "We collect no data.").findings
    (finding,) = (f for f in findings if f.data_type == data_type and f.check == "disclosure")
    return [option for option in finding.remedy.options if option.kind == kind]


@pytest.mark.parametrize(
    ("flags", "calls", "confidence"),
    [
        ({}, [], "high"),
        ({DEFAULT: "false"}, [], None),
        ({DEFAULT: "true"}, [], "high"),
        ({DEFAULT: "false", OWN: "true"}, [], "high"),
        ({DEFAULT: "true", OWN: "false"}, [], None),
        ({DEFAULT: "false"}, [TURN_ON], "medium"),
        (
            {DEFAULT: "false"},
            ["com.google.firebase.FirebaseApp.setDataCollectionDefaultEnabled"],
            "medium",
        ),
    ],
)
def test_firebases_default_flag(tmp_path, flags, calls, confidence):
    assert collected(inspect(tmp_path, START, *calls, flags=flags)).get(CRASHES) == confidence


def test_code_that_is_not_seen_to_run_may_still_undo_a_flag(tmp_path):
    plugin = stand_ins(START, TURN_ON) | {"org.plugin.Bridge": {"enable": [TURN_ON]}}
    report = inspect(tmp_path, START, classes=plugin, flags={OWN: "false"})
    assert collected(report)[CRASHES] == "low"


def test_every_offered_flag_stops_the_flow(tmp_path):
    options = offers(inspect(tmp_path, START), CRASHES, "set_flag")
    flags = [option.snippet.split('"')[1::2] for option in options]
    assert [name for name, _ in flags] == [OWN]
    for name, value in flags:
        assert collected(inspect(tmp_path, START, flags={name: value})) == {}


def test_a_flag_that_the_app_undoes_or_overrides_is_not_offered(tmp_path):
    assert offers(inspect(tmp_path, START, TURN_ON), CRASHES, "set_flag") == []
    (only,) = offers(inspect(tmp_path, START, flags={OWN: "true"}), CRASHES, "set_flag")
    assert OWN in only.snippet


def test_removing_the_advertising_id_leaves_other_identifiers(tmp_path):
    (option,) = offers(inspect(tmp_path, ADJUST), AD_ID, "remove_permission")
    assert AD_PERMISSION in option.snippet
    assert "Adjust SDK goes on sending installation ID" in option.text
    after = collected(inspect(tmp_path, ADJUST, permissions=()))
    assert AD_ID not in after
    assert "identifier.device.installation_id" in after


def test_a_permission_that_guards_nothing_at_this_target_is_not_offered(tmp_path):
    assert offers(inspect(tmp_path, ADJUST, target=32), AD_ID, "remove_permission") == []


@pytest.mark.parametrize(("value", "sent"), [("1", True), ("0", False), (None, False)])
def test_a_type_that_a_flag_must_ask_for(tmp_path, value, sent):
    start = "com.clevertap.android.sdk.CleverTapAPI.getDefaultInstance"
    report = inspect(tmp_path, start, flags=value and {"CLEVERTAP_USE_GOOGLE_AD_ID": value})
    assert (AD_ID in collected(report)) == sent


@pytest.mark.parametrize(
    ("permissions", "places"),
    [
        ((), set()),
        (("android.permission.ACCESS_COARSE_LOCATION",), {"location.approximate"}),
        (
            ("android.permission.ACCESS_FINE_LOCATION",),
            {"location.approximate", "location.precise"},
        ),
    ],
)
def test_the_permission_decides_how_precise_an_sdks_location_is(tmp_path, permissions, places):
    report = inspect(tmp_path, "com.inmobi.sdk.InMobiSdk.init", permissions=permissions)
    assert {each for each in collected(report) if each.startswith("location")} == places
