"""Lints the SDK catalogue and the list of web services."""

import csv
from collections import Counter
from pathlib import Path

import pytest

from policycheck import InputError
from policycheck.catalog import load_catalog
from policycheck.catalog.recipients import Service
from policycheck.catalog.sdks import Sdks

SDKS = load_catalog().view(Sdks)
ALL = list(SDKS.by_name.values())
SERVICES = load_catalog().entries("services", Service)
with (Path(__file__).parents[3] / "benchmarks" / "sdk_binaries.tsv").open() as file:
    BINARIES = {row["sdk"]: row["artifacts"] for row in csv.DictReader(file, delimiter="\t")}

# Code that sends nothing to the vendors whose prefixes it shares.
BYSTANDERS = [
    "android.app",
    "androidx.core",
    "com.google.gson",
    "com.google.common",
    "com.google.protobuf",
    "com.google.android.material",
    "com.google.android.gms.common",
    "com.google.android.gms.location",
    "com.google.firebase.components",
    "com.facebook.react",
    "com.facebook.drawee",
    "com.facebook.stetho",
    "com.squareup.okhttp",
    "com.tencent.mmkv",
    "com.amazonaws.services.s3",
    "com.amazon.identity",
    "com.microsoft.identity",
    "com.huawei.hms.common",
    "com.unity3d.player",
    "com.bytedance.boost_multidex",
    "com.alibaba.fastjson",
    "com.mapbox.geojson",
    "com.mapbox.mapboxsdk",
    "com.auth0.android.jwt",
    "com.android.volley",
    "com.baidu.speech",
    "com.yandex.mapkit",
    "com.adobe.xmp",
    "com.example.app",
    "com.my.app",
]
# Domains on which anyone's own server may stand.
HOSTING = [
    "amazonaws.com",
    "s3.amazonaws.com",
    "execute-api.us-east-1.amazonaws.com",
    "cloudfront.net",
    "googleapis.com",
    "google.com",
    "appspot.com",
    "cloudfunctions.net",
    "run.app",
    "web.app",
    "firebaseapp.com",
    "herokuapp.com",
    "azure.com",
    "azurewebsites.net",
    "windows.net",
    "aliyuncs.com",
    "github.io",
    "workers.dev",
]
WORDS = {"adjust", "branch", "segment", "singular", "heap", "batch", "square", "line", "particle"}


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def under(name, package):
    return f"{name}.".startswith(f"{package}.")


def test_the_catalogue_has_every_kind_of_sdk():
    kinds = Counter(sdk.kind for sdk in ALL if sdk.markers.classes or sdk.markers.components)
    assert kinds.total() - kinds["service_provider"] >= 150
    assert len(kinds) == 9


def test_names_packages_hosts_and_markers_have_one_owner():
    entries = [*load_catalog().entries("sdks", type(ALL[0])), *SERVICES]
    assert repeated(entry.name.lower() for entry in entries) == []
    assert repeated(host for entry in entries for host in entry.hosts) == []
    assert repeated(library for sdk in ALL for library in sdk.libraries) == []
    assert repeated(package for sdk in ALL for package in sdk.packages) == []
    assert repeated(m for sdk in ALL for m in {*sdk.markers.classes, *sdk.markers.strings}) == []


def test_no_package_is_so_short_that_it_takes_in_other_code():
    assert [(p, b) for sdk in ALL for p in sdk.packages for b in BYSTANDERS if under(b, p)] == []


def test_no_hosting_domain_is_given_away():
    hosts = [host for entry in (*ALL, *SERVICES) for host in entry.hosts]
    assert [h for h in hosts for domain in HOSTING if f".{domain}".endswith(f".{h}")] == []


def test_service_hosts_are_bare_and_lower_case():
    hosts = [host for service in SERVICES for host in service.hosts]
    assert [h for h in hosts if h != h.lower() or "/" in h or "." not in h] == []


def test_no_name_is_an_ordinary_word():
    names = {name.lower() for sdk in ALL for name in (sdk.name, sdk.company, *sdk.aliases)}
    assert names & WORDS == set()


def test_string_markers_are_long_enough_to_be_distinctive():
    assert [text for sdk in ALL for text in sdk.markers.strings if len(text) < 10] == []


def test_every_entry_can_be_found_and_its_code_started():
    for sdk in ALL:
        has_marker = any((sdk.markers.classes, sdk.markers.strings, sdk.markers.components))
        assert has_marker or (sdk.hosts and not sdk.collects), sdk.name
        assert bool(sdk.starts.calls or sdk.starts.manifest) == has_marker, sdk.name


def test_a_source_is_an_address_or_the_binary_that_was_read():
    for sdk in (sdk for sdk in ALL if sdk.source and not sdk.source.startswith("http")):
        assert sdk.derived, sdk.name
        if sdk.unchecked:
            assert sdk.source.rpartition(":")[0] in sdk.libraries
        else:
            assert f"{sdk.source}:" in BINARIES[sdk.name]


def test_an_entry_has_a_binary_to_check_or_says_that_it_has_none():
    with_code = [sdk for sdk in ALL if sdk.starts.calls or sdk.starts.manifest]
    assert {sdk.name for sdk in with_code if not sdk.unchecked} == set(BINARIES)


def test_guarded_data_is_claimed_only_with_its_permission():
    guarded = ("location", "identifier.device.advertising_id", "identifier.device.imei")
    claims = [(sdk.name, c) for sdk in ALL for c in sdk.collects if c.type.startswith(guarded)]
    assert claims
    assert [name for name, claim in claims if not claim.permissions] == []


def test_ad_networks_are_not_service_providers():
    assert [s.name for s in ALL if s.service_provider and "advertising" in (s.kind, *s.also)] == []


@pytest.mark.parametrize(
    ("host", "name"),
    [
        ("googleads.g.doubleclick.net", "Google AdMob"),
        ("a1b2-ats.iot.eu-west-1.amazonaws.com", "AWS IoT"),
        ("hub.azure-devices.net", "Azure IoT"),
        ("bucket.s3.eu-west-1.amazonaws.com", None),
        ("notdoubleclick.net", None),
    ],
)
def test_hosts(host, name):
    assert getattr(SDKS.for_host(host), "name", None) == name


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("source: null, collects: [device.model]", "needs a source"),
        ("source: null, hosts: ['https://acme.io/']", "hosts.0: .* lower-case host name"),
        ("source: null, receives: [track]", "receives.0: .* a call such as"),
        ("source: null, packages: [com]", "packages.0: .* a dotted name"),
        ("source: null, libraries: [acme]", "libraries.0: .* a Maven name"),
        ("source: x, collects: [locaton]", "did you mean 'location'"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_entry(tmp_path, fields, cause):
    (tmp_path / "sdks.yaml").write_text(
        f"- {{name: Acme, company: Acme, kind: analytics, {fields}}}"
    )
    with pytest.raises(InputError, match=rf"sdks.yaml: entry 1 \(Acme\): .*{cause}"):
        load_catalog([tmp_path]).view(Sdks)
