"""What is read from an app's code and manifest."""

import struct

import pytest

import policycheck
from tests.android.builders import BUILT, LAUNCHER, apk
from tests.android.dex_writer import write_dex
from tests.catalog.sdks.apps import AD_PERMISSION, MAIN, stand_ins
from tests.traffic import makers

ADS = "com.google.android.gms.ads."
START = f"{ADS}MobileAds.initialize"
TAG = f"{ADS}RequestConfiguration$Builder.setTagForChildDirectedTreatment(Z)V"
ANALYTICS = "com.google.firebase.analytics.FirebaseAnalytics"
SERVICE = "<service name='com.google.android.gms.measurement.AppMeasurementService'/>"
TRUE, FALSE = b"\x12\x10", b"\x12\x00"
SKIP_ONE_CALL = struct.pack("<HH", 0x38, 5)


def inspect(folder, *steps, classes=None, application="", sdks=()):
    """Read an app whose start screen takes these steps at launch."""
    calls = [step for step in steps if isinstance(step, str) and step.startswith("com.")]
    screen = {"<init>": ["android.app.Activity.<init>"], "onCreate": list(steps)}
    screen["extends"] = "android.app.Activity"
    code = {MAIN: screen} | stand_ins(*calls, *sdks) | (classes or {})
    names = ("android.permission.INTERNET", AD_PERMISSION)
    root = "".join(f"<uses-permission name='{name}'/>" for name in names)
    files = {"classes.dex": write_dex(code)}
    (folder / "app.apk").write_bytes(apk(files, application=LAUNCHER + application, root=root))
    return policycheck.inspect_app(folder / "app.apk")


@pytest.mark.parametrize(
    ("steps", "is_set"),
    [
        ([], False),
        ([TRUE, TAG], True),
        ([FALSE, TAG], False),
        (["com.acme.Age.isChild()Z", TAG], True),
        ([f"{ADS}RequestConfiguration$Builder.setChildMode"], True),
    ],
)
def test_the_switch_for_children(tmp_path, steps, is_set):
    [sdk] = inspect(tmp_path, *steps, START).sdks
    assert sdk.child_directed is is_set


def test_a_minified_build_hides_the_switch_unless_it_is_mapped():
    def admob(**mapping):
        report = policycheck.inspect_app(BUILT / "puzzle-release.apk", **mapping)
        return next(sdk for sdk in report.sdks if sdk.name == "Google AdMob")

    assert admob().child_directed is None
    assert admob(mapping=BUILT / "puzzle-release.map.gz").child_directed is False


HELPER = {"org.example.quiet.Ads": {"static begin": [START]}}


@pytest.mark.parametrize(
    ("steps", "is_ungated"),
    [
        ([START], True),
        (["org.example.quiet.Ads.begin"], True),
        ([FALSE, SKIP_ONE_CALL, "com.acme.Log.note", START], True),
        (["com.acme.Prefs.read()Z", SKIP_ONE_CALL, START], False),
        (["com.acme.Prefs.read()Z", SKIP_ONE_CALL, "org.example.quiet.Ads.begin"], False),
        (["com.google.android.ump.UserMessagingPlatform.load", START], False),
        (["io.didomi.sdk.Didomi.getInstance", START], False),
        (["'user_consent", START], False),
        (["'Share usage statistics", START], False),
        (["'Options in the menu", START], True),
    ],
)
def test_an_sdk_that_a_call_starts(tmp_path, steps, is_ungated):
    [sdk] = inspect(tmp_path, *steps, classes=HELPER, sdks=[START]).sdks
    assert bool(sdk.ungated_start) is is_ungated


@pytest.mark.parametrize(
    ("flag", "call", "is_ungated"),
    [
        ("unrelated", "getInstance", True),
        ("unrelated", "setAnalyticsCollectionEnabled", False),
        ("firebase_analytics_collection_enabled", "getInstance", False),
        ("google_analytics_default_allow_analytics_storage", "getInstance", False),
    ],
)
def test_an_sdk_that_starts_itself(tmp_path, flag, call, is_ungated):
    steps = "com.acme.Prefs.read()Z", SKIP_ONE_CALL, f"{ANALYTICS}.{call}"
    manifest = f"{SERVICE}<meta-data name='{flag}' value='false'/>"
    [sdk] = inspect(tmp_path, *steps, application=manifest).sdks
    assert bool(sdk.ungated_start) is is_ungated


def test_a_call_shows_accounts_and_a_text_alone_does_not(tmp_path):
    call = "com.google.firebase.auth.FirebaseAuth.createUserWithEmailAndPassword"
    assert "createUserWithEmailAndPassword" in inspect(tmp_path, call).sign_up
    assert inspect(tmp_path, "'https://api.example.org/register").sign_up is None


def test_hosts_have_their_owner_and_least_safe_scheme(tmp_path):
    urls = (
        "https://api.example.org/a",
        "http://api.example.org/b",
        "https://graph.facebook.com/me",
        "ws://192.168.1.5/feed",
        "http://schemas.android.com/apk/res/android",
    )
    unused = {"org.example.quiet.Old": {"static run": ["'https://dead.example.org"]}}
    report = inspect(tmp_path, *(f"'{url}" for url in urls), classes=unused)
    assert [(h.host, h.scheme, h.cleartext, h.owner, h.local) for h in report.hosts] == [
        ("192.168.1.5", "ws", True, None, True),
        ("api.example.org", "http", True, None, False),
        ("graph.facebook.com", "https", False, "Facebook", False),
    ]


def test_an_accessibility_service_is_listed(tmp_path):
    name = "android.permission.BIND_ACCESSIBILITY_SERVICE"
    report = inspect(tmp_path, application=f"<service name='.Reader' permission='{name}'/>")
    assert report.service_permissions == (name,)


@pytest.mark.parametrize(
    ("url", "is_plain"), [(f"http://{makers.OWN}/v1", True), (f"https://{makers.OWN}/v1", False)]
)
def test_a_recording_shows_what_travels_unencrypted(tmp_path, url, is_plain):
    har = makers.har(makers.entry(url, {"email": "ann@mail.example"}))
    assert [flow.cleartext for flow in makers.read(tmp_path, har).flows] == [is_plain]
