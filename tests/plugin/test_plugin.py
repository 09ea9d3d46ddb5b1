"""The plugin, through real pytest runs."""

import json
from xml.etree import ElementTree

import pytest

from tests.checks.builders import (
    CLEAR_ID,
    FIXTURES,
    HONEST_POLICY,
    SCALE,
    SCALE_POLICY,
    STRONG_ID,
    WEAK_ID,
    with_flutter,
)

QUIET = FIXTURES / "built" / "quiet-debug.apk"
READ = "app-and-policy-were-read"
SCALE_SETTINGS = f"app = '{SCALE}'\npolicy = '{SCALE_POLICY}'\n"


@pytest.fixture
def run(pytester, monkeypatch):
    """Run pytest, and return its result and each test's outcome as JUnit has it."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # Others only cost time here.
    (pytester.path / ".git").mkdir()

    def run(*arguments):
        junit = pytester.path / "junit.xml"
        result = pytester.runpytest_subprocess(
            "-p", "policycheck", f"--junitxml={junit}", *arguments
        )
        cases = ElementTree.parse(junit).iter("testcase") if junit.exists() else ()
        result.cases = {
            f"{case.get('classname')}::{case.get('name')}".removeprefix("policycheck::"): next(
                (part.get("type") or part.tag for part in case), "passed"
            )
            for case in cases
        }
        return result

    return run


def test_two_options_are_enough(run):
    result = run("--policycheck-app", SCALE, "--policycheck-policy", SCALE_POLICY, "-W", "error")
    assert result.ret == 1
    assert {name: result.cases[name] for name in (READ, CLEAR_ID, WEAK_ID, STRONG_ID)} == {
        READ: "passed",
        CLEAR_ID: "passed",
        WEAK_ID: "passed",
        STRONG_ID: "failure",
    }
    result.stdout.fnmatch_lines(
        [
            "*strong violation*precise location*",
            "*getLastKnownLocation*",
            "*We collect your precise loc*",
        ]
    )
    result.stdout.fnmatch_lines(["*PrivacyWarning: weak violation*Android ID*"])
    result.stdout.no_fnmatch_line("*items.py*")


def test_a_clean_app_passes(run):
    result = run(f"--policycheck-app={QUIET}", f"--policycheck-policy={SCALE_POLICY}")
    assert (result.ret, result.cases) == (0, {READ: "passed"})


def test_pyproject_sets_fail_on_and_acceptances(run, pytester):
    pytester.makepyprojecttoml(
        f"[tool.policycheck]\n{SCALE_SETTINGS}fail-on = 'weak'\naccept = ["
        f"{{finding = '{STRONG_ID}', reason = 'Known.'}}, {{gap = 'packed', reason = 'Old.'}}]"
    )
    result = run("--policycheck", "--policycheck-report=out.json")
    assert (result.cases[STRONG_ID], result.cases[WEAK_ID]) == ("pytest.xfail", "failure")
    result.stdout.fnmatch_lines(["*acceptance of gap 'packed' is stale*"])
    assert json.loads((pytester.path / "out.json").read_text())["fail_on"] == "weak"

    result = run("--policycheck", "--policycheck-baseline=out.json", "-k", "android_id")
    assert (result.ret, result.cases) == (0, {WEAK_ID: "pytest.xfail"})


def test_a_gap_fails(run, pytester):
    flutter = with_flutter(pytester.path / "flutter.apk")
    result = run(f"--policycheck-app={flutter}", f"--policycheck-policy={HONEST_POLICY}")
    assert [name for name, outcome in result.cases.items() if outcome != "passed"] == [READ]
    result.stdout.fnmatch_lines(["*Flutter*"])


def test_an_unreadable_app_fails_and_other_tests_still_run(run, pytester):
    pytester.makepyfile(test_own="def test_own(): pass\ndef test_rule(privacy_report): pass")
    result = run("--policycheck-app=missing.apk", f"--policycheck-policy={SCALE_POLICY}")
    result.assert_outcomes(passed=1, failed=1, errors=1)
    result.stdout.fnmatch_lines(["*missing.apk: cannot be read*"])


@pytest.mark.parametrize(
    ("settings", "message"),
    [("failon = 'weak'", "did you mean 'fail-on'"), ("app = 'a.apk'", "--policycheck-policy")],
)
def test_bad_settings_are_usage_errors(run, pytester, settings, message):
    pytester.makefile(".toml", policycheck=settings)
    result = run("--policycheck")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert message in result.stderr.str()


def test_variants_under_xdist_are_scanned_once_each(run, pytester):
    pytester.makefile(
        ".toml",
        policycheck=f"""
        policy = '{SCALE_POLICY}'
        accept = [{{finding = '{STRONG_ID}', reason = 'Known.'}}, {{gap = 'x', reason = 'Old.'}}]
        variants = {{scale.app = '{SCALE}', quiet.app = '{QUIET}'}}
        """,
    )
    pytester.makeconftest(
        """
        from policycheck import api
        def scan(scan=api.scan, **options):
            with open("scans.txt", "a") as log:
                print(options["config"].app.name, file=log)
            return scan(**options)
        api.scan = scan
        """
    )
    pytester.makepyfile(
        test_own="def test_rule(privacy_report): assert not privacy_report.sent('location')"
    )
    result = run("--policycheck", "-p", "xdist", "-n", "2")
    assert (pytester.path / "scans.txt").read_text().split() == [SCALE.name, QUIET.name]
    assert result.cases[f"policycheck[scale]::{STRONG_ID}"] == "pytest.xfail"
    assert result.cases[f"policycheck[quiet]::{READ}"] == "passed"
    assert result.cases["test_own::test_rule[scale]"] == "failure"
    assert result.cases["test_own::test_rule[quiet]"] == "passed"
    result.stdout.fnmatch_lines(["*gap 'x' is stale*in any variant*"])
    result.stdout.no_fnmatch_line("*acceptance of finding*")


def test_unasked_it_does_nothing_and_loads_nothing(run, pytester):
    pytester.makefile(".toml", policycheck="not even TOML")
    pytester.makepyfile(
        """
        import sys
        def test_idle():
            assert not {"androguard", "spacy", "numpy", "pydantic", "rich"} & set(sys.modules)
        def test_rule(privacy_report): pass
        """
    )
    run().assert_outcomes(passed=1, skipped=1)


def test_an_unverified_host_is_skipped_and_its_gap_says_what_to_do(run, pytester):
    policy = pytester.makefile(".txt", "We collect your device model. We never share it.")
    inventory = FIXTURES / "built" / "inventory-debug.apk"
    result = run(f"--policycheck-app={inventory}", f"--policycheck-policy={policy}")
    assert result.cases["disclosure:device.model:first-party"] == "pytest.skip"
    result.stdout.fnmatch_lines(
        ["*own-hosts*", '*gap = "recipient:device.model:collect.elsewhere.example"']
    )
