"""The chain file, the command, the reports and the plugin."""

import json

import pytest
from lxml import html

import policycheck
from policycheck.cli.main import main
from policycheck.policy import reader
from policycheck.report import render
from tests.checks.chain.makers import (
    CLOUD,
    EXAMPLE,
    HEART,
    WATCH,
    check,
    faults,
    three,
    write_chain,
)

NODE = '[nodes.a]\ncompany = "Acme"\npolicy = "p.txt"\n'
TWO = NODE + NODE.replace("nodes.a", "nodes.b") + "[[links]]\n"


def test_the_honest_example_passes():
    report = policycheck.check_chain(EXAMPLE / "honest.toml")
    assert (report.exit_status, report.findings) == (0, ())
    assert [(hop.sender, hop.receiver) for hop in report.hops] == [
        ("watch", "phone"),
        ("phone", "cloud"),
    ]


def test_the_broken_example_breaks_each_check_once():
    report = policycheck.check_chain(EXAMPLE / "broken.toml")
    assert faults(report) == [
        "strong deletion phone",
        "strong disclosure cloud",
        "strong promise phone",
        "strong retention cloud",
    ]
    assert policycheck.ChainReport.model_validate_json(render(report, "json")) == report


def test_policies_are_read_again_only_when_the_companies_change(tmp_path, monkeypatch):
    monkeypatch.setenv("POLICYCHECK_CACHE_DIR", str(tmp_path / "cache"))
    first, analyse, read_for = three(tmp_path), reader.analyse, []

    def counted(document, catalog, parties):
        read_for.append(parties.own[0])
        return analyse(document, catalog, parties)

    monkeypatch.setattr(reader, "analyse", counted)
    assert (three(tmp_path), read_for) == (first, [])
    three(tmp_path, partner="Nimbus")
    assert read_for == ["Acme", "Acme", "Nimbus"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nodes is required"),
        ("[nodes", "not valid TOML"),
        ("[nodes]", "a chain has 1 to 100 nodes"),
        ('[nodes.a]\npolicy = "p.txt"', "nodes.a.company is required"),
        (NODE + 'apk = "a.apk"', "unknown key 'apk'; did you mean 'app'?"),
        (NODE + 'app = "a.apk"', "nodes.a: .*a.apk: cannot be read"),
        (NODE + 'app = "p.txt"', "nodes.a: .*p.txt"),
        (TWO + 'from = "a"', "links entry 1: to is required"),
        (TWO + 'from = "a"\nto = "c"', "there is no node 'c'"),
        (TWO + 'from = "a"\nto = "a"', "to itself"),
        (TWO + 'from = "a"\nto = "b"\ndata = "health.heartrate"', "mean 'health.heart_rate'"),
    ],
)
def test_a_bad_file_names_the_cause(tmp_path, text, cause):
    (tmp_path / "p.txt").write_text(WATCH)
    (tmp_path / "chain.toml").write_text(text)
    with pytest.raises(policycheck.InputError, match=cause):
        policycheck.check_chain(tmp_path / "chain.toml")


def test_a_policy_that_cannot_be_read_accuses_no_one_and_does_not_pass(tmp_path):
    german = (
        "Datenschutzerklärung. Wir verarbeiten Ihre Daten nur, wenn Sie uns diese mitteilen, und "
        "wir geben sie nicht an Dritte weiter. Sie können jederzeit die Löschung verlangen."
    )
    report = three(tmp_path, watch=f"{WATCH} We delete your data on request.", cloud=german)
    assert (report.exit_status, faults(report)) == (3, [])


@pytest.mark.parametrize("format", ["terminal", "json", "html"])
def test_the_status_is_the_same_in_every_format(tmp_path, capsys, format):
    sent, got = "We share your energy use with third parties.", "We collect your energy use."
    nodes = {"phone": ("Acme", sent), "cloud": ("B", got)}
    command = ["chain", str(write_chain(tmp_path, nodes, [("phone", "cloud", "home.energy")]))]
    assert main([*command, "--format", format]) == 0
    assert main([*command, "--format", format, "--fail-on", "weak"]) == 1
    output = capsys.readouterr().out
    assert sent in output
    assert got in output
    assert main([*command, "-o", str(tmp_path / "policy0.txt")]) == 2


def test_the_page_draws_a_cycle_and_keeps_names_as_text(tmp_path):
    name = "<script>alert(1)</script>"
    nodes = {"a": ("Acme", WATCH), name: (name, WATCH)}
    report = check(tmp_path, nodes, [("a", name, HEART), (name, "a", HEART)])
    page = render(report, "html")
    assert name not in page
    picture = html.fromstring(page).xpath
    assert len(picture("//figure//rect")) == len(picture("//figure//path[@marker-end]")) == 2


def test_chains_run_under_pytest(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    nodes = {"phone": ("Acme", WATCH), "cloud": ("CardioCloud", CLOUD)}
    write_chain(pytester.path, nodes, [("phone", "cloud", HEART)])
    pytester.makepyfile("def test_own(chain_report): assert len(chain_report.nodes) == 2")
    options = "--policycheck-chain=chain.toml", "--policycheck-report=out.json"
    result = pytester.runpytest_subprocess("-p", "policycheck", *options)
    result.assert_outcomes(failed=1, passed=5)
    result.stdout.fnmatch_lines(["*phone (Acme) sends heart rate to cloud*"])
    assert json.loads((pytester.path / "out.json").read_text())["outcome"] == "failed"

    settings = 'chains = ["chain.toml"]\n[[accept]]\nfinding = "chain-disclosure:*"\nreason = "x"'
    (pytester.path / "policycheck.toml").write_text(settings)
    result = pytester.runpytest_subprocess("-p", "policycheck", "--policycheck")
    result.assert_outcomes(xfailed=1, passed=5)
