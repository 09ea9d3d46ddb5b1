"""Whole runs on this machine."""

import json
import shutil
import signal
import subprocess
import sys

import pytest
from lxml import html

from policycheck import ScanReport
from policycheck.cli.main import main
from tests.batch.support import summary, wait_for, write_list, written
from tests.checks.builders import FIXTURES, HONEST_POLICY, SCALE_POLICY, with_flutter

HONEST, BROKEN = str(HONEST_POLICY), str(SCALE_POLICY)


def batch(listing, *options):
    return main(["batch", str(listing), "-o", str(listing.parent / "out"), "-j1", *options])


def test_reports_summary_and_overview(tmp_path, capsys):
    (tmp_path / "junk.apk").write_text("no app")
    with_flutter(tmp_path / "flutter.apk")
    rows = [("=1+1.apk", BROKEN), ("junk.apk", HONEST), ("good.apk", HONEST)]
    rows += [("missing.apk", HONEST), ("flutter.apk", HONEST), ("good.apk", "missing.html")]
    assert batch(write_list(tmp_path, rows), "--format", "json") == 1
    out, streams = tmp_path / "out", capsys.readouterr()
    assert "6 of 6 apps done" in streams.err
    outcomes = ["failed", "error", "passed", "error", "incomplete", "error"]
    assert [app["outcome"] for app in json.loads(streams.out)["apps"]] == outcomes

    table = summary(out)
    assert [row["outcome"] for row in table] == outcomes
    assert (table[0]["app"], table[0]["strong"], table[1]["strong"]) == ("'=1+1.apk", "1", "")
    report = ScanReport.model_validate_json((out / table[0]["report"]).read_text())
    assert report.failures[0].data_type == "location.precise"
    assert len(list(out.rglob("*.json"))) == 3

    page = html.parse(out / "index.html")
    links = {link.partition("#")[0] for link in page.xpath("//a/@href") if not link.startswith("#")}
    assert {row["page"] for row in table if row["page"]} <= links
    assert all((out / link).is_file() for link in links)
    assert html.parse(out / table[0]["page"]).xpath("//nav//a/@href")[0] == "../index.html"
    assert page.xpath("//tr[th='Precise location']//a/@href") == [table[0]["page"]]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
def test_a_hanging_huge_or_crashing_app_fails_alone(tmp_path, misbehaviour):
    rows = [(f"{name}.apk", HONEST) for name in ("grows", "dies", "good")]
    assert batch(write_list(tmp_path, rows), "--memory", "2000") == 3
    grows, dies, good = summary(tmp_path / "out")
    assert "limit of 2,000 MB" in grows["message"]
    assert "died" in dies["message"]
    assert good["outcome"] == "passed"
    rows = [("hangs.apk", HONEST), ("good.apk", HONEST)]
    assert batch(write_list(tmp_path, rows), "--timeout", "10") == 3
    assert "limit of 10 s" in summary(tmp_path / "out")[0]["message"]


def test_only_what_changed_is_redone(tmp_path, policy_server):
    shutil.copy(HONEST_POLICY, policy := tmp_path / "p.html")
    rows = [(f"{name}.apk", policy_server.url) for name in ("same", "app", "lost", "spoilt")]
    listing, out = write_list(tmp_path, [*rows, ("policy.apk", "p.html")]), tmp_path / "out"
    assert batch(listing) == 0
    assert policy_server.visits == 1
    before = written(out)

    shutil.copy(FIXTURES / "built" / "scale-release.apk", tmp_path / "app.apk")
    shutil.copy(SCALE_POLICY, policy)
    (tmp_path / "spoilt.apk").write_text("no app")
    next(out.glob("reports/lost-*.json")).write_text("{")
    assert batch(listing) == 1
    after = written(out)
    assert {name for name in after if after[name] == before[name]} == {"same"}
    assert "spoilt" not in after

    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "data_types.yaml").write_text("- {id: health.mood, label: mood}")
    batch(listing, "--rules", str(tmp_path / "rules"))
    assert written(out)["same"] != before["same"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_interrupted_run_resumes(tmp_path, misbehaviour, capsys, name):
    listing = write_list(tmp_path, [(f"slow{n}.apk", HONEST) for n in range(5)])
    out = tmp_path / "out"
    command = [sys.executable, "-m", "policycheck", "batch", listing, "-o", out, "-j1"]
    # A shell's background job ignores SIGINT, and so would its children.
    restore = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, preexec_fn=restore) as process:
        before = wait_for(lambda: written(out))
        process.send_signal(getattr(signal, name))
    assert process.returncode in (130, -9)
    assert len(written(out)) < 5
    assert batch(listing) == 0
    after = written(out)
    assert len(after) == 5
    assert before.items() <= after.items()
    assert "unchanged since an earlier run" in capsys.readouterr().err


def test_bad_usage(tmp_path, capsys):
    listing = write_list(tmp_path, [("a.apk", "")])
    assert batch(listing) == 2
    assert "line 2 gives no policy" in capsys.readouterr().err
    assert main(["batch", str(listing), "-o", str(listing)]) == 2
    listing = listing.rename(tmp_path / "summary.csv")
    assert main(["batch", str(listing), "-o", str(tmp_path)]) == 2
    assert listing.read_text().startswith("app,policy\na.apk")
