import gzip
import json

import pytest

import policycheck
from policycheck.android.mapping_file import MappingError
from policycheck.flows.script.source_maps import SourceMap, SourceMaps
from tests.android.builders import apk
from tests.flows.script.hermes.test_hermes_flows import BUILT, FIXTURES, sent

MAPPED = ["app-96.hbc", "app-99.hbc", "regenerator.js"]


def written(site):
    return (FIXTURES / site.file).read_text().splitlines()[site.line - 1]


@pytest.mark.parametrize("name", MAPPED)
def test_places_are_those_of_the_source(name):
    flows = sent(BUILT / name, SourceMaps(BUILT / f"{name}.map.gz"))
    (email,) = (flow for flow in flows if flow.data_type.endswith("email"))
    assert 'placeholder="Email"' in written(email.source)
    assert "await fetch(address" in written(email.sink)


@pytest.mark.parametrize("name", MAPPED)
def test_of_the_maps_that_a_build_left_the_fitting_one_is_used(name, tmp_path):
    (damaged := tmp_path / "index.android.bundle.map").write_text('{"version": 3')
    maps = SourceMaps(found=[damaged, *sorted(BUILT.glob("*.map.gz"))])
    assert all("fetch(" in written(flow.sink) for flow in sent(BUILT / name, maps))


@pytest.mark.parametrize(
    ("name", "other"),
    [("app-96.hbc", "app-99.hbc"), ("app.js", "regenerator.js"), ("app.js", "app-96.hbc")],
)
def test_another_builds_map_is_refused(name, other):
    maps = SourceMaps(BUILT / f"{other}.map.gz")
    assert {flow.sink.file for flow in sent(BUILT / name, maps)} == {"bundle"}
    with pytest.raises(MappingError, match="fits no React Native bundle"):
        maps.check_used("app.apk")


def test_a_map_no_longer_fits_a_bundle_that_was_edited():
    text = (BUILT / "regenerator.js").read_bytes()
    source_map = SourceMap(
        json.loads(gzip.decompress((BUILT / "regenerator.js.map.gz").read_bytes()))
    )
    assert source_map.fits_text(text)
    assert not source_map.fits_text(text.replace(b"Phone number", b"Phone"))


@pytest.mark.parametrize("text", ["{", "[]", "{}", '{"mappings": 1, "sources": []}'])
def test_a_damaged_map_is_an_error(text, tmp_path):
    (path := tmp_path / "bundle.map").write_text(text)
    with pytest.raises(MappingError, match="not a source map"):
        SourceMaps(path)


@pytest.mark.parametrize(
    "mappings", ["", ";;", "g", "A", "AAAA,!", "////////////D", "ACAA", "ADDA"]
)
def test_odd_mappings_give_no_place_outside_the_sources(mappings):
    content = json.loads(gzip.decompress((BUILT / "regenerator.js.map.gz").read_bytes()))
    source_map = SourceMap(content | {"mappings": mappings})
    found = source_map.locate(0, 5, "send")
    assert found is None or found.file in content["sources"]


@pytest.mark.parametrize("root", ["/home/ci/walks/", "C:\\ci\\walks\\"])
def test_paths_are_given_from_the_project(root):
    sources = [f"{root}App.js", f"{root}node_modules/react/index.js"]
    source_map = SourceMap({"mappings": ";gBAgBA", "sources": sources})
    assert source_map.locate(1, 16, "module 3") == ("App.js", 17, "App")
    assert source_map.locate(1, 15, "send") is None


@pytest.fixture
def built(tmp_path):
    """An app where Gradle leaves it, and its source map somewhere else."""
    app = tmp_path / "app/build/outputs/apk/release/app-release.apk"
    app.parent.mkdir(parents=True)
    files = {"assets/index.android.bundle": (BUILT / "app-96.hbc").read_bytes()}
    app.write_bytes(apk(files, root="<uses-permission name='android.permission.INTERNET'/>"))
    source_map = tmp_path / "index.android.bundle.map"
    source_map.write_bytes(gzip.decompress((BUILT / "app-96.hbc.map.gz").read_bytes()))
    return app, source_map


def sending_files(app, **options):
    report = policycheck.inspect_app(app, **options)
    assert not report.gaps
    return {flow.sink.file for flow in report.flows if flow.leaves}


def test_a_scan_takes_a_source_map_as_its_mapping(built):
    app, source_map = built
    assert sending_files(app) == {"assets/index.android.bundle"}
    assert sending_files(app, mapping=source_map) == {"app/api.js", "app/SignUp.js"}


def test_a_scan_finds_the_source_map_that_gradle_wrote(built):
    app, source_map = built
    assert sending_files(app) == {"assets/index.android.bundle"}
    folder = app.parents[3] / "generated/sourcemaps/react/release"
    folder.mkdir(parents=True)
    source_map.rename(folder / source_map.name)
    assert sending_files(app) == {"app/api.js", "app/SignUp.js"}


def test_a_scan_refuses_another_builds_source_map(built):
    app, source_map = built
    source_map.write_bytes(gzip.decompress((BUILT / "app-99.hbc.map.gz").read_bytes()))
    with pytest.raises(MappingError, match="fits no React Native bundle"):
        sending_files(app, mapping=source_map)
