import json

import pytest

from policycheck.android.package import open_app
from policycheck.catalog import load_catalog
from policycheck.catalog.code.frameworks import Framework
from policycheck.errors import InputError
from tests.android.builders import LAUNCHER, apk, dex_of, split, zipped

FEATURE_SCREEN = LAUNCHER + "<activity name='org.example.Maps' splitName='maps'/>"


def kinds(app):
    return [gap.kind for gap in app.gaps]


@pytest.mark.parametrize(
    ("kind", "path"),
    [
        ("flutter", "lib/arm64-v8a/libflutter.so"),
        ("flutter", "assets/flutter_assets/kernel_blob.bin"),
        ("react-native", "assets/index.android.bundle"),
        ("cordova", "assets/www/cordova.js"),
        ("cordova", "assets/capacitor.config.json"),
        ("unity", "lib/armeabi-v7a/libil2cpp.so"),
        ("xamarin", "assemblies/App.dll"),
        ("python", "assets/private.tar"),
        ("nativescript", "lib/x86/libNativeScript.so"),
        ("qt", "lib/x86/libQt6Core_x86.so"),
        ("engine", "lib/x86/libgodot_android.so"),
        ("packed", "assets/libjiagu_a64.so"),
        ("unreadable-dex", "assets/payload.dex"),
        ("unreadable-dex", "assets/payload.jar"),
    ],
)
def test_code_that_we_cannot_read_is_a_gap(opened, kind, path):
    app = opened(apk({path: b"\x01\x02 opaque" * 9}))
    assert kinds(app) == [kind]
    assert path.rpartition("/")[2] in app.gaps[0].message


def test_an_ordinary_app_has_no_gap(opened):
    paths = ["lib/x86/libsqlite.so", "lib/x86/libapp.so", "lib/x86/libhermes.so"]
    paths += ["assets/www/index.html", "assets/www/app.js", "assets/dexopt/baseline.prof"]
    files = dict.fromkeys(paths, b"text") | {"assets/maps.zip": b"PK\3\4 cut short"}
    assert kinds(opened(apk(files))) == []


def test_a_library_in_one_split_only(opened):
    abi = split("config.arm64_v8a", {"lib/arm64-v8a/libflutter.so": b"\x7fELF"})
    assert kinds(opened(zipped({"base.apk": apk(), "abi.apk": abi}))) == ["flutter"]


def test_a_native_activity_needs_no_dex(opened):
    screen = "<activity name='android.app.NativeActivity'/>"
    assert kinds(opened(apk({"classes.dex": None}, application=screen))) == ["native"]
    assert kinds(opened(apk({"lib/x86/libunity.so": b""}, application=screen))) == ["unity"]


@pytest.mark.parametrize(("library", "expected"), [("game", ["native"]), ("", [])])
def test_an_empty_library_name_is_no_native_activity(opened, library, expected):
    named = f"<meta-data name='android.app.lib_name' value='{library}'/>"
    screen = f"<activity name='.Second'>{named}</activity>"
    assert kinds(opened(apk(application=screen))) == expected


def test_an_unknown_packer_shows_in_the_missing_start_screen(opened):
    assert kinds(opened(apk({"classes.dex": dex_of("scale-release.apk")}))) == ["packed"]


def test_deep_nesting_among_assets(opened):
    data = zipped({"classes.dex": dex_of("scale-release.apk")})
    for _ in range(5):
        data = zipped({"inner.zip": data})
    assert kinds(opened(apk({"assets/deep.zip": data}))) == ["unreadable-dex"]


@pytest.mark.parametrize(
    "parts",
    [
        {"application": FEATURE_SCREEN},
        {"attributes": "requiredSplitTypes='base__abi,maps__module'"},
        {"root": "<uses-split name='maps'/>"},
    ],
)
def test_a_missing_split_with_code(opened, parts):
    assert kinds(opened(apk(**parts))) == ["missing-split"]
    assert kinds(opened(zipped({"base.apk": apk(**parts), "maps.apk": split("maps")}))) == []


def test_splits_without_code_may_be_missing(opened):
    assert kinds(opened(apk(attributes="requiredSplitTypes='base__abi,base__density'"))) == []


def test_a_universal_apk_holds_its_features(opened):
    fused = "<meta-data name='com.android.dynamic.apk.fused.modules' value='base,maps'/>"
    assert kinds(opened(apk(application=FEATURE_SCREEN + fused))) == []


@pytest.mark.parametrize(("name", "expected"), [("maps", ["missing-split"]), ("config.de", [])])
def test_an_xapk_lacks_what_its_index_lists(opened, name, expected):
    index = json.dumps({"split_apks": [{"id": "base"}, {"id": name}]})
    assert kinds(opened(zipped({"base.apk": apk(), "manifest.json": index}))) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [("org.example.scale.MainActivity", ["mine"]), ("android.app.Activity", [])],
)
def test_a_class_marker_must_be_defined_not_just_used(tmp_path, name, expected):
    rule = f"- {{name: Mine, kind: mine, code: Its scripts, classes: [{name}]}}"
    (tmp_path / "frameworks.yaml").write_text(rule)
    (tmp_path / "a.apk").write_bytes(apk({"classes2.dex": dex_of("scale-release.apk")}))
    assert kinds(open_app(tmp_path / "a.apk", load_catalog([tmp_path]))) == expected


def test_a_rule_needs_a_marker(tmp_path):
    (tmp_path / "frameworks.yaml").write_text("- {name: Mine, kind: mine, code: Its scripts}")
    with pytest.raises(InputError, match=r"\(Mine\): give at least one"):
        load_catalog([tmp_path]).entries("frameworks", Framework)
