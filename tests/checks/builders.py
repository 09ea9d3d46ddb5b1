"""Small apps and policies for the tests of the checks and the interfaces."""

import zipfile
from pathlib import Path

from policycheck.catalog import load_catalog
from policycheck.checks.compare import compare
from policycheck.config import Config
from policycheck.model.app import AppReport, Flow, Sdk, Site
from policycheck.policy.documents import load_policy
from policycheck.policy.reader import analyse

FIXTURES = Path(__file__).parents[2] / "fixtures"
SCALE = FIXTURES / "built" / "scale-debug.apk"
SCALE_POLICY = FIXTURES / "policies" / "scale.html"
HONEST_POLICY = FIXTURES / "policies" / "scale-honest.html"
STRONG_ID = "disclosure:location.precise:first-party"
WEAK_ID = "disclosure:identifier.device.android_id:first-party"
CLEAR_ID = "disclosure:health.weight:first-party"
AD_ID = "identifier.device.advertising_id"
ADMOB = Sdk(name="Google AdMob", company="Google", kind="advertising", running=True, evidence="")


def flow(data_type="location.precise", *, owner="com.acme.Main", **fields):
    source = Site(method=f"{owner}.read", offset=4, api="android.location.Location.getLatitude")
    sink = Site(method=f"{owner}.send", offset=8, api="okhttp3.Call.execute")
    defaults = {"evidence": "traced", "channel": "network", "source": source, "sink": sink}
    return Flow(data_type=data_type, path=(source, sink), **defaults | fields)


def sdk_flow(data_type=AD_ID, recipient="Google AdMob", kind="advertising", **fields):
    return Flow(
        data_type=data_type,
        evidence="sdk",
        channel="network",
        party="third",
        recipient=recipient,
        recipient_kind=kind,
        **fields,
    )


def app(*flows, **fields):
    return AppReport(package="com.acme", flows=flows, **fields)


def policy(text):
    return analyse(load_policy(["-"], stdin=text.encode()), load_catalog())


def scan(app_report, text="We collect your name.", **settings):
    """With None for `text`, there is no policy."""
    inputs = {name: settings.pop(name, None) for name in ("baseline", "today", "traffic", "form")}
    return compare(app_report, text and policy(text), load_catalog(), Config(**settings), **inputs)


def with_flutter(target):
    """Copy the scale app and add a Flutter engine, whose Dart code is a gap."""
    target.write_bytes(SCALE.read_bytes())
    with zipfile.ZipFile(target, "a") as archive:
        archive.writestr("lib/arm64-v8a/libflutter.so", b"\x7fELF")
        archive.writestr("lib/arm64-v8a/libapp.so", b"\x7fELF")
        archive.writestr("assets/flutter_assets/AssetManifest.json", "{}")
    return target
