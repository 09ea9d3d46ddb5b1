import json
import os
from pathlib import Path

import jsonschema
import pytest

from policycheck.model.app import Site
from policycheck.report import render
from tests.checks.builders import ADMOB, app, scan, sdk_flow
from tests.report import samples
from tests.report.samples import changed

MAIN = "app/src/main/java/org/example/Main.java"


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    (tmp_path / "repository/.git").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "repository")
    create("privacy.md", "build/app.apk")


def create(*paths):
    for path in map(Path, paths):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()


def run(report):
    return json.loads(render(report, "sarif"))["runs"][0]


def place(location):
    physical = location["physicalLocation"]
    return physical["artifactLocation"]["uri"], physical["region"]["startLine"]


def places(report):
    return [place(result["locations"][0]) for result in run(report)["results"]]


@pytest.mark.parametrize("report", [samples.scan(), samples.lived_in(), samples.bare()])
def test_valid_against_the_oasis_schema(report):
    if "SARIF_SCHEMA" not in os.environ:
        pytest.skip("set SARIF_SCHEMA to the path of OASIS's sarif-schema-2.1.0.json")
    create(MAIN)
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_bytes())
    jsonschema.validate(json.loads(render(report, "sarif")), schema)


def test_results_point_at_the_source_else_the_sentence():
    assert places(samples.scan())[:3] == [("privacy.md", 3), ("privacy.md", 1), ("privacy.md", 7)]
    create(MAIN, "app/src/demo/java/org/example/Main.java", "a/build/main/org/example/Main.java")
    assert places(samples.scan())[0] == (MAIN, 12)
    assert place(run(samples.scan())["results"][0]["relatedLocations"][0]) == ("privacy.md", 3)


def test_paths_start_at_the_repository_root(monkeypatch):
    create("android/my docs/privacy.md")
    monkeypatch.chdir("android")
    report = changed(samples.scan(), policy=samples.policy("my docs/privacy.md"))
    assert places(report)[0] == ("android/my%20docs/privacy.md", 3)


@pytest.mark.parametrize(
    "location", ["https://example.org/privacy", "-", "../privacy.md", "away.md"]
)
def test_a_policy_elsewhere_still_gives_every_result_a_line(location):
    report = changed(samples.lived_in(), policy=samples.policy(location))
    assert places(report) == [("build/app.apk", 1)] * 6
    assert places(changed(report, app_location="../out/app.apk")) == [("app.apk", 1)] * 6
    create("app/src/main/AndroidManifest.xml")
    assert places(report) == [("app/src/main/AndroidManifest.xml", 1)] * 6


def test_code_flow_keeps_every_step():
    create(MAIN)
    steps = run(samples.scan())["results"][0]["codeFlows"][0]["threadFlows"][0]["locations"]
    assert [place(step["location"]) for step in steps] == [(MAIN, 12)] + [("build/app.apk", 1)] * 9
    assert steps[-1]["location"]["message"]["text"].startswith("Sends OkHttpClient.newCall in ")


def test_fingerprints_are_distinct_and_survive_moved_code():
    def fingerprints():
        results = run(samples.lived_in())["results"]
        assert all(list(r["partialFingerprints"]) == ["policycheck/v1"] for r in results)
        return [result["partialFingerprints"]["policycheck/v1"] for result in results]

    before = fingerprints()
    create(MAIN)
    assert fingerprints() == before
    assert len(set(before)) == 6


def test_gaps_acceptances_and_the_baseline_show():
    log = run(samples.lived_in())
    rules = log["tool"]["driver"]["rules"]
    assert [
        (rules[r["ruleIndex"]]["id"], r["level"], r.get("baselineState"), "suppressions" in r)
        for r in log["results"]
    ] == [
        ("disclosure", "note", "new", True),
        ("disclosure", "error", "unchanged", False),
        ("disclosure", "warning", "new", False),
        ("disclosure", "note", "new", False),
        ("gap", "error", None, False),
        ("gap", "note", None, True),
    ]
    assert log["invocations"][0]["exitCode"] == 3


def test_foreign_text_makes_no_link_or_placeholder():
    message = run(samples.with_text(samples.scan(), "[a](1){0}"))["results"][0]["message"]["text"]
    assert r"\[a\](1){{0}}" in message
    assert "[a]" not in message


def write(path, text):
    create(path)
    Path(path).write_text(text)


def test_an_sdk_is_placed_where_it_starts_or_else_at_its_dependency():
    api = "com.google.android.gms.ads.MobileAds.initialize"
    start = Site(method="org.example.Main$onCreate$1.invoke", offset=4, api=api)
    report = scan(app(sdk_flow(source=start), sdks=(ADMOB,)))
    catalogue = (
        '[libraries]\nads = { group = "com.google.android.gms", name = "play-services-ads" }'
    )
    write("gradle/libs.versions.toml", catalogue)
    assert places(report)[0] == ("gradle/libs.versions.toml", 2)
    gradle = "// 'com.google.android.gms:play-services-ads:1'\n"
    gradle += "implementation 'com.google.android.gms:play-services-ads-identifier:18.0.1'\n"
    write(
        "app/build.gradle", f"{gradle}implementation 'com.google.android.gms:play-services-ads:25'"
    )
    assert places(report)[0] == ("app/build.gradle", 3)
    source = "app/src/main/java/org/example/Main.kt"
    write(source, "// MobileAds.initialize(x)\nother.initialize(x)\nMobileAds.initialize(this) {}")
    assert places(report)[0] == (source, 3)


def test_a_permission_is_placed_in_the_manifest():
    name = "android.permission.QUERY_ALL_PACKAGES"
    manifest = "app/src/main/AndroidManifest.xml"
    write(manifest, f'<manifest>\n<uses-permission android:name="{name}" />\n</manifest>')
    assert places(scan(app(permissions=(name,))))[0] == (manifest, 2)
