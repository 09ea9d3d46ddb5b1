import re

import pytest

from policycheck.model.findings import Option
from policycheck.model.pages import AppSubject, Page
from policycheck.report import render
from tests.checks import builders
from tests.report import samples

REPORTS = [samples.lived_in(), samples.scan().app, samples.diff()]


def flat(report, **options):
    return " ".join(render(report, "terminal", width=200, **options).split())


def test_a_finding_shows_data_recipient_path_sentence_and_fix():
    shown = flat(samples.scan())
    for part in (
        "Precise location → api.example.org",
        "reads Location.getLatitude in Main.java:12",
        "sends OkHttpClient.newCall in Api.java:40",
        "“We never collect your location.” (denial; What we collect, line 3)",
        "Policy The verdict on advertising ID is omitted.",
        "Add this: We collect precise location.",
        "CLEAR The developer: body weight",
    ):
        assert part in shown


def test_the_result_comes_last():
    assert render(samples.scan(), "terminal").split("\n\n")[-1].startswith("FAILED  The app sends")


def test_full_adds_what_the_default_leaves_out():
    quiet, full = flat(samples.scan()), flat(samples.scan(), full=True)
    assert "6 more steps" in quiet
    for part in ("Hop4.java", "ContentResolver.query", "GDPR Article 13", "a" * 64, "Facebook"):
        assert part in full
        assert part not in quiet


def test_a_snippet_to_paste_is_never_broken():
    line = f'<meta-data android:name="{"long." * 30}" android:value="false" />'
    first = samples.scan().findings[0]
    options = (Option(kind="set_flag", text="Set:", snippet=line),)
    finding = samples.changed(first, remedy=samples.changed(first.remedy, options=options))
    assert line in render(samples.changed(samples.scan(), findings=(finding,)), "terminal")


def test_gaps_and_settled_findings_show_by_default():
    shown = flat(samples.lived_in())
    for part in (
        "Dart code",
        "Accepted until 2031-05-01: In review",
        "baseline",
        "Matches nothing",
    ):
        assert part in shown


@pytest.mark.parametrize("format", ["terminal", "markdown"])
def test_flows_show_where_the_policy_could_not_be_read(format):
    row = samples.changed(samples.scan().disclosures[1], verdict=None, severity=None)
    shown = render(samples.changed(samples.bare(), disclosures=(row,)), format)
    assert "Google AdMob: advertising ID" in shown.partition("not judged")[2]


def test_app_view_separates_what_leaves_from_what_is_only_read():
    leaving, read = flat(samples.scan().app).split("Read, with no way out found")
    assert "Advertising ID Google AdMob (third party)" in leaving
    assert "Main.java:30" in read
    assert "Main.java:30" not in leaving


def test_diff_marks_each_change():
    shown = flat(samples.diff())
    for part in ("+ Google AdMob", "- Facebook", "- Collects location", "now weak (vague)"):
        assert part in shown
    assert "A new sentence." not in shown
    assert "+ A new sentence." in flat(samples.diff(), full=True)


@pytest.mark.parametrize("report", REPORTS)
@pytest.mark.parametrize("width", [40, 80])
def test_lines_fit_and_colour_changes_no_text(report, width):
    plain = render(report, "terminal", width=width, full=True)
    assert all(len(line) <= width and line == line.rstrip() for line in plain.splitlines())
    coloured = render(report, "terminal", width=width, full=True, color=True)
    assert coloured != plain
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == plain


@pytest.mark.parametrize("report", REPORTS)
def test_foreign_text_cannot_steer_the_terminal(report):
    shown = flat(samples.with_text(report, "[/b]:smile:\x1b[2J\x9b\u202e"), full=True)
    assert r"[/b]:smile:\x1b[2J\x9b\u202e" in shown
    assert shown.isprintable()


def test_foreign_text_is_no_command_to_a_ci_runner():
    report = samples.changed(samples.scan(), app=samples.changed(samples.scan().app, label="::a::"))
    shown = render(samples.with_text(report, " ##[group]"), "terminal")
    assert not re.search(r"(?m)^\s*::|##\[", shown)


@pytest.mark.parametrize("kind", ["terminal", "html"])
def test_an_app_shows_its_subject_and_sensitive_addresses(kind):
    app = builders.app(
        subject=AppSubject(category="health", about="health", confidence="high", words=("dose",)),
        sensitive_urls=(Page(url="https://a.org/pray", category="religion", probability=0.9),),
    )
    shown = render(app, kind)
    assert "The app seems to be about health (high confidence; words: dose)." in shown
    assert "https://a.org/pray seems to be about religion (probability 0.90)." in shown


def test_an_sdk_flow_names_the_sdk_and_not_its_renamed_call():
    site = builders.flow().source.model_copy(update={"api": "g.a.xn2.c"})
    shown = flat(builders.scan(builders.app(builders.sdk_flow(source=site))))
    assert "uses Google AdMob in Main.read" in shown
    assert "xn2" not in shown
