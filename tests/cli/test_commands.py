"""The commands as users run them: output, errors and exit status."""

import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from policycheck import api
from policycheck.catalog import load_catalog
from policycheck.catalog.checks import Checks
from policycheck.cli.main import main
from tests.checks.builders import (
    FIXTURES,
    HONEST_POLICY,
    SCALE,
    SCALE_POLICY,
    STRONG_ID,
    with_flutter,
)

FORMATS = ["terminal", "json", "html", "sarif", "markdown"]
COMMAND = [sys.executable, "-m", "policycheck"]


@pytest.fixture(autouse=True)
def _empty_project(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


@pytest.mark.parametrize("format", FORMATS)
def test_the_status_does_not_depend_on_the_format(run, tmp_path, format):
    flutter = with_flutter(tmp_path / "flutter.apk")
    for arguments, expected in [
        ((SCALE, HONEST_POLICY, "--fail-on", "weak"), 0),
        ((SCALE, SCALE_POLICY), 1),
        ((SCALE, SCALE_POLICY, "--fail-on", "never"), 0),
        ((flutter, HONEST_POLICY, "--fail-on", "never"), 3),
    ]:
        status, out, _ = run("scan", *arguments, "--format", format)
        assert (status, bool(out)) == (expected, True)


def test_json_is_the_model_dump(run):
    _, out, _ = run("scan", SCALE, "--format", "json", SCALE_POLICY)
    assert json.loads(out) == api.scan(SCALE, SCALE_POLICY).model_dump(mode="json")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["scan", SCALE_POLICY, SCALE], "give the app first"),
        (["scan", "missing.apk", SCALE_POLICY], "missing.apk"),
        (["scan", "cut.apk", SCALE_POLICY], "cut.apk"),
        (["scan", "notes.zip", SCALE_POLICY], "notes.zip"),
        (["scan", SCALE, "empty.md"], "empty"),
        (["scan", SCALE], "POLICY"),
        (["scan"], "APP"),
        (["scan", SCALE, SCALE_POLICY, "-o", "no/folder.json"], "does not exist"),
        (["scan", SCALE, "empty.md", "-o", "empty.md"], "would replace it"),
        (["scan", SCALE, SCALE_POLICY, "--baseline", "empty.md"], "not a JSON report"),
        (["scan", SCALE, SCALE_POLICY, "--mapping", "missing.txt"], "missing.txt"),
        (["scan", SCALE, SCALE_POLICY, "--variant", "free"], "no variant"),
        (["scan", SCALE, SCALE_POLICY, "--format", "pdf"], "invalid choice"),
        (["scan", SCALE, SCALE_POLICY, "--also", "r.pdf"], "--also needs"),
        (["app", "cut.apk"], "cut.apk"),
        (["scna"], "did you mean 'scan'"),
        (["explain", "disclosur"], "did you mean 'disclosure'"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, arguments, cause):
    Path("cut.apk").write_bytes(SCALE.read_bytes()[:5000])
    Path("empty.md").touch()
    with zipfile.ZipFile("notes.zip", "w") as archive:
        archive.writestr("notes.txt", "no app")
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("policycheck: error: ")
    assert cause in err


def test_a_fault_of_ours_is_not_taken_for_a_finding(run, monkeypatch):
    monkeypatch.setattr(api, "scan", lambda **_: 1 / 0)
    status, _, err = run("scan", SCALE, SCALE_POLICY)
    assert (status, err.count("\n")) == (2, 1)
    assert "internal error: ZeroDivisionError" in err


def test_files_take_their_format_from_their_names(run):
    status, out, err = run("scan", SCALE, SCALE_POLICY, "-o", "r.json", "--also", "r.sarif")
    assert (status, out) == (1, "")
    assert "failed" in err
    assert json.loads(Path("r.json").read_text())["outcome"] == "failed"
    assert json.loads(Path("r.sarif").read_text())["version"] == "2.1.0"


def test_a_debug_baseline_holds_for_the_minified_build(run):
    run("scan", SCALE, SCALE_POLICY, "-o", "old.json")
    release = FIXTURES / "built" / "scale-release.apk"
    assert run("scan", release, SCALE_POLICY, "--baseline", "old.json", "-o", "new.json")[0] == 0
    status, out, _ = run("diff", "old.json", "new.json", "--format", "json")
    assert (status, json.loads(out)["flows"]) == (0, {"added": [], "removed": []})


def test_further_documents_count_as_one_policy(run):
    Path("more.md").write_text("We collect your precise location.")
    assert run("scan", SCALE, SCALE_POLICY, "--policy", "more.md")[0] == 0


def test_the_drafted_section_passes(run):
    assert run("app", SCALE, "--draft", "policy", "-o", "draft.md")[0] == 0
    assert run("scan", SCALE, "draft.md", "--fail-on", "weak")[0] == 0


def test_app_does_not_pass_a_gap_until_it_is_accepted(run, tmp_path):
    flutter = with_flutter(tmp_path / "flutter.apk")
    status, out, _ = run("app", flutter, "--format", "json")
    kind = json.loads(out)["gaps"][0]["kind"]
    Path("policycheck.toml").write_text(f'accept = [{{gap = "{kind}", reason = "Reviewed."}}]')
    assert (status, run("app", flutter)[0], run("app", flutter, "--no-config")[0]) == (3, 0, 3)


def test_init_finds_the_inputs_and_never_overwrites(run):
    build = Path("app/build/outputs/apk/release")
    build.mkdir(parents=True)
    shutil.copy(SCALE, build / "app-release.apk")
    shutil.copy(SCALE_POLICY, "PRIVACY.html")
    assert (run("init")[0], run("scan")[0]) == (0, 1)
    with Path("policycheck.toml").open("a") as file:
        file.write(f'[[accept]]\nfinding = "{STRONG_ID}"\nreason = "Known."')
    assert (run("init")[0], run("scan")[0], run("scan", "--fail-on", "weak")[0]) == (2, 0, 1)


def test_every_check_is_explained_and_documented(run):
    manual = (FIXTURES.parent / "docs" / "checks.md").read_text()
    for check in load_catalog().view(Checks).by_id.values():
        assert check.id in run("explain")[1]
        assert check.title in " ".join(run("explain", f"{check.id}:any:finding")[1].split())
        assert f"`{check.id}`" in manual


def test_the_process_reads_standard_input_and_survives_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, "scan", SCALE, "-"],
        input=SCALE_POLICY.read_bytes(),
        stdout=writer,
        stderr=subprocess.PIPE,
    )
    os.close(writer)
    assert done.returncode == 1
    assert b"Error" not in done.stderr


def test_ctrl_c_leaves_no_traceback_and_no_file(tmp_path):
    os.mkfifo("policycheck.toml.pipe")
    command = [*COMMAND, "scan", SCALE, "-", "--config", "policycheck.toml.pipe", "-o", "r.json"]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        Path("policycheck.toml.pipe").write_text("")  # Returns once the command is under way.
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"policycheck: interrupted\n")
    assert not Path("r.json").exists()


def test_the_drafted_form_passes_and_another_apps_does_not(run):
    for name, app in (("own.csv", SCALE), ("other.csv", FIXTURES / "built" / "quiet-debug.apk")):
        assert run("app", app, "--draft", "data-safety", "-o", name)[0] == 0
    Path("other.csv").write_text(
        Path("other.csv")
        .read_text()
        .replace("COLLECTS_PERSONAL_DATA,,,", "COLLECTS_PERSONAL_DATA,,false,")
    )
    assert run("scan", SCALE, HONEST_POLICY, "--data-safety", "own.csv")[0] == 0
    assert run("scan", SCALE, HONEST_POLICY, "--data-safety", "other.csv")[0] == 1


def test_a_configured_test_value_is_found_in_traffic_and_never_shown(run):
    request = {"method": "GET", "url": "https://api.scale.example.org/v1?u=Zebulon", "headers": []}
    Path("a.har").write_text(json.dumps({"log": {"entries": [{"request": request}]}}))
    Path("policycheck.toml").write_text('test-values = {"personal.name" = "Zebulon"}')
    status, out, _ = run("scan", SCALE, HONEST_POLICY, "--traffic", "a.har", "--format", "json")
    assert (status, "disclosure:personal.name:first-party" in out, "Zebulon" in out) == (1, 1, 0)
