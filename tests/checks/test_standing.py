"""Acceptances, baselines and diffs: what a finding means for a team that has seen it before."""

import json
from datetime import date

import pytest

import policycheck
from policycheck.checks.baseline import read_baseline
from policycheck.config import Accept
from policycheck.errors import InputError
from policycheck.model.base import Gap
from tests.checks.builders import AD_ID, ADMOB, STRONG_ID, app, flow, scan, sdk_flow

FLUTTER = Gap(kind="flutter", message="Dart code was not read.")
UNTIL_JUNE = (Accept("finding", STRONG_ID, "The next policy has it.", date(2030, 6, 30)),)


@pytest.fixture
def save(tmp_path):
    def save(report, name="old.json", encoding="utf-8"):
        (tmp_path / name).write_text(report.model_dump_json(), encoding=encoding)
        return tmp_path / name

    return save


def test_an_acceptance_holds_through_its_last_day():
    last = scan(app(flow()), accept=UNTIL_JUNE, today=date(2030, 6, 30))
    assert (last.outcome, last.stale_acceptances) == ("passed", ())
    assert last.findings[0].acceptance.reason == "The next policy has it."
    late = scan(app(flow()), accept=UNTIL_JUNE, today=date(2030, 7, 1))
    assert late.outcome == "failed"
    assert "expired on 2030-06-30" in late.stale_acceptances[0].message


def test_an_acceptance_that_matches_nothing_is_stale():
    report = scan(app(), accept=(Accept("finding", STRONG_ID, "Gone."),))
    assert report.outcome == "passed"
    assert "matches nothing" in report.stale_acceptances[0].message


def test_a_wildcard_accepts_only_what_it_names():
    accept = (Accept("finding", "disclosure:*:google-admob", "Ads are being removed."),)
    report = scan(app(flow(), sdk_flow()), accept=accept)
    assert [finding.id for finding in report.failures] == [STRONG_ID]


def test_an_accepted_gap_passes_and_stays_in_the_report():
    accept = (Accept("gap", "flutter", "Reviewed by hand."),)
    report = scan(app(gaps=(FLUTTER,)), accept=accept)
    assert (report.exit_status, report.gaps[0].accepted, report.app.gaps[0].accepted) == (0, 1, 1)
    other = Gap(kind="packed", message="The code is packed.")
    assert scan(app(gaps=(FLUTTER, other)), accept=accept).exit_status == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_baseline_fails_only_on_what_is_new(save, encoding):
    baseline = read_baseline(save(scan(app(flow())), encoding=encoding))
    assert scan(app(flow(owner="a.a", host="acme.com")), baseline=baseline).outcome == "passed"
    [new] = scan(app(flow(), sdk_flow()), baseline=baseline).failures
    assert new.recipient == "Google AdMob"


@pytest.mark.parametrize(("package", "status"), [("com.acme.debug", 0), ("org.other", 1)])
def test_a_baseline_holds_for_variants_but_not_for_another_app(save, package, status):
    baseline = read_baseline(save(scan(app(flow()))))
    other = app(flow()).model_copy(update={"package": package})
    assert scan(other, baseline=baseline).exit_status == status


def test_a_finding_that_got_worse_is_new(save):
    baseline = read_baseline(save(scan(app(flow(AD_ID)), "We collect device information.")))
    assert scan(app(flow(AD_ID)), baseline=baseline).outcome == "failed"


def test_a_baseline_excuses_no_gap_and_prolongs_no_acceptance(save):
    one = app(flow(), gaps=(FLUTTER,))
    assert scan(one, baseline=read_baseline(save(scan(one)))).exit_status == 3
    baseline = read_baseline(save(scan(one, accept=UNTIL_JUNE, today=date(2030, 1, 1))))
    assert scan(one, baseline=baseline, accept=UNTIL_JUNE, today=date(2031, 1, 1)).exit_status == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a JSON report"),
        ("[]", "not the report"),
        ('{"package": "a", "flows": []}', "not a baseline"),
        ('{"findings": [{"id": 3}]}', "damaged"),
        ('{"schema_version": 99, "findings": []}', "later policycheck"),
    ],
)
def test_a_wrong_baseline_is_refused(tmp_path, content, cause):
    (tmp_path / "b.json").write_text(content)
    with pytest.raises(InputError, match=cause):
        read_baseline(tmp_path / "b.json")


def test_diff_shows_flows_sdks_and_statements(save):
    old = scan(app(flow("health.weight")), "We collect your body weight.")
    new = scan(app(sdk_flow(), sdks=(ADMOB,)), "We do not collect your location.")
    diff = policycheck.diff(save(old), save(new, "new.json"))
    assert [f.data_type for f in diff.flows.added + diff.flows.removed] == [AD_ID, "health.weight"]
    assert diff.sdks.added == (ADMOB,)
    assert [s.summary for s in diff.statements.added] == ["does not collect location"]
    assert [s.summary for s in diff.statements.removed] == ["collects body weight"]
    assert diff.outcome == "failed"


def test_diff_ignores_renamed_code(save):
    diff = policycheck.diff(save(scan(app(flow()))), save(scan(app(flow(owner="a.a"))), "new.json"))
    assert (bool(diff.flows), bool(diff.findings), diff.outcome) == (False, False, "passed")


def test_diff_fails_on_a_worse_verdict(save):
    old = scan(app(flow(AD_ID)), "We collect device information.")
    diff = policycheck.diff(save(old), save(scan(app(flow(AD_ID))), "new.json"))
    assert [(r.old.verdict, r.new.verdict) for r in diff.regraded] == [("vague", "omitted")]
    assert diff.outcome == "failed"


def test_diff_takes_app_reports_but_not_mixed_kinds(save):
    old, new = save(app()), save(app(flow()), "new.json")
    assert policycheck.diff(old, new).flows.added == (flow(),)
    with pytest.raises(InputError, match="two of one kind"):
        policycheck.diff(old, save(scan(app()), "scan.json"))


def test_a_report_with_fields_from_a_later_release_opens(save):
    path = save(scan(app(flow())))
    report = json.loads(path.read_text())
    report["extra"] = report["findings"][0]["extra"] = 1
    path.write_text(json.dumps(report))
    assert policycheck.diff(path, path).outcome == "passed"
