"""Which SDK is named, and in which version."""

import pytest

import policycheck
from policycheck.android.dex import DexIndex
from policycheck.android.package import open_app
from policycheck.android.sdks import SdkFinder
from policycheck.catalog import load_catalog
from tests.android.builders import BUILT, unzip, zipped
from tests.android.dex_writer import write_dex
from tests.catalog.sdks.apps import NETWORK, inspect, stand_ins

LIST = "BUNDLE-METADATA/com.android.tools.build.libraries/dependencies.pb"
COMSCORE = "com.comscore:android-analytics:6.9.2"


def field(number, content):
    return bytes([number << 3 | 2, len(content)]) + content


def listing(*libraries):
    """As the Android Gradle plugin writes it, with a checksum beside each library."""
    names = ([part.encode() for part in library.split(":")] for library in libraries)
    mavens = (field(1, group) + field(2, name) + field(5, v) for group, name, v in names)
    return b"".join(field(1, field(1, maven) + field(2, field(1, bytes(32)))) for maven in mavens)


def bundle(folder, classes, libraries):
    entries = unzip(BUILT / "scale.aab") | {"base/dex/classes2.dex": write_dex(classes)}
    (folder / "app.aab").write_bytes(zipped(entries | {LIST: libraries}))
    return folder / "app.aab"


def test_a_bundle_gives_the_version(tmp_path):
    code = stand_ins("com.comscore.Analytics.start")
    path = bundle(tmp_path, code, listing("androidx.core:core:1.13.1", COMSCORE))
    (sdk,) = policycheck.inspect_app(path).dormant_sdks
    assert (sdk.name, sdk.version) == ("Comscore", "6.9.2")
    assert sdk.evidence.startswith("Version 6.9.2.")


@pytest.mark.parametrize(
    ("text", "libraries", "found"),
    [
        ("https://sb.scorecardresearch.com/p2", listing(COMSCORE), ["Comscore"]),
        ("https://sb.scorecardresearch.com/p2", listing("androidx.core:core:1.13.1"), []),
        ("https://sb.scorecardresearch.com/p2", b"\xff damaged", []),
        ("R8 left nothing of it", listing(COMSCORE), []),
    ],
)
def test_the_list_finds_a_renamed_sdk_that_has_no_marker(tmp_path, text, libraries, found):
    path = bundle(tmp_path, {"zq": {"a": [f"'{text}", NETWORK]}}, libraries)
    app = open_app(path, load_catalog())
    finder = SdkFinder(app, DexIndex(app.dex_files), load_catalog())
    assert [rule.name for rule in finder.present] == found


@pytest.mark.parametrize(
    ("name", "marker", "call"),
    [
        ("Kakao", "com.kakao.sdk.common.KakaoSdk.init", ".init$default"),
        ("Superwall", "com.superwall.sdk.Superwall.other", "$Companion.configure$default"),
    ],
)
def test_kotlins_spellings_start_an_sdk(tmp_path, name, marker, call):
    owner = marker.rpartition(".")[0]
    code = stand_ins(marker, owner + call)
    assert [sdk.name for sdk in inspect(tmp_path, owner + call, classes=code).sdks] == [name]


def test_tencents_web_view_is_not_bugly(tmp_path):
    report = inspect(tmp_path, "com.tencent.smtt.sdk.QbSdk.initX5Environment")
    assert [sdk.name for sdk in report.sdks] == ["Tencent X5"]
    assert {flow.recipient for flow in report.flows} == {"Tencent X5"}


def test_the_video_ad_sdks_script_addresses_are_not_admob(tmp_path):
    script = "'https://googleads.g.doubleclick.net/mads/static/mad/sdk/native/native_ads.html"
    factory = "com.google.ads.interactivemedia.v3.api.ImaSdkFactory.createAdsLoader"
    code = {"com.google.ads.interactivemedia.v3.internal.zznb": {"zza": [script]}}
    report = inspect(tmp_path, factory, classes=code)
    names = [sdk.name for sdk in (*report.sdks, *report.dormant_sdks)]
    assert names == ["Google Interactive Media Ads"]
