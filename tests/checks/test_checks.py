"""Each check: what it reports, and the near miss that it must not."""

import pytest

from policycheck.catalog import load_catalog
from policycheck.checks.compare import compare
from policycheck.checks.report import ScanReport
from policycheck.model.app import Endpoint
from policycheck.model.base import Gap
from policycheck.model.explanation import Explanation, Notice
from policycheck.policy.report import PolicyReport
from tests.checks.builders import AD_ID, STRONG_ID, app, flow, policy, scan, sdk_flow


def of(report, check):
    return [finding for finding in report.findings if finding.check == check]


@pytest.mark.parametrize(
    ("text", "verdict", "severity", "status"),
    [
        ("We collect your IMEI.", "clear", None, 0),
        ("We collect device information.", "vague", "weak", 0),
        ("We collect your IMEI. We do not collect your IMEI.", "contradicted", "weak", 0),
        ("We collect your name.", "omitted", "strong", 1),
        ("We do not collect your IMEI.", "denied", "strong", 1),
    ],
)
def test_the_verdict_decides_severity_and_status(text, verdict, severity, status):
    report = scan(app(flow("identifier.device.imei")), text)
    [row] = report.disclosures
    assert (row.verdict, row.severity, report.exit_status) == (verdict, severity, status)
    assert [f.severity for f in of(report, "disclosure")] == [severity] * bool(severity)


@pytest.mark.parametrize(("fail_on", "status"), [("weak", 1), ("strong", 0), ("never", 0)])
def test_fail_on_sets_the_threshold(fail_on, status):
    report = scan(app(flow(AD_ID)), "We collect device information.", fail_on=fail_on)
    assert report.exit_status == status


def test_a_denial_is_quoted():
    report = scan(app(flow()), "We collect your name. We do not collect your location.")
    [quote] = of(report, "disclosure")[0].evidence.quotes
    assert (quote.text, quote.role) == ("We do not collect your location.", "denies")


def test_call_sites_and_own_hosts_make_one_finding():
    flows = [
        flow(owner="a.A", host="a.acme.com", recipient="a.acme.com"),
        flow(owner="b.B", host="b.acme.com", recipient="b.acme.com"),
        flow(channel="sms"),
        flow(channel="other_app", handover="user"),
    ]
    [finding] = of(scan(app(*flows)), "disclosure")
    assert finding.id == STRONG_ID
    assert set(finding.evidence.flows) == set(flows[:3])


def test_each_third_party_has_its_own_finding():
    report = scan(app(flow(AD_ID), sdk_flow(), sdk_flow(recipient="Ad Co")))
    assert {finding.id.rpartition(":")[2] for finding in of(report, "disclosure")} == {
        "first-party",
        "google-admob",
        "ad-co",
    }


def test_our_own_collection_does_not_disclose_a_third_partys():
    report = scan(app(flow(AD_ID), sdk_flow()), "We collect your advertising ID.")
    assert [finding.recipient for finding in of(report, "disclosure")] == ["Google AdMob"]


def test_low_confidence_alone_is_weak():
    assert scan(app(flow(confidence="low"))).findings[0].severity == "weak"
    both = scan(app(flow(confidence="low"), flow(owner="b.B", confidence="medium")))
    assert (both.findings[0].severity, both.findings[0].confidence) == ("strong", "medium")


@pytest.mark.parametrize(
    ("fields", "check"),
    [
        ({"evidence": "access", "channel": None}, "data-access"),
        ({"channel": "bridge"}, "data-bridge"),
        ({"channel": "other_app", "handover": "user"}, "data-handover"),
        ({"channel": "bluetooth", "handover": "own_device"}, "data-handover"),
    ],
)
def test_data_that_reaches_no_company_is_a_note_unless_disclosed(fields, check):
    report = scan(app(flow(**fields)), "We do not collect your location.", fail_on="weak")
    assert [finding.severity for finding in of(report, check)] == ["note"]
    assert report.outcome == "passed"
    assert not of(scan(app(flow(**fields)), "We collect your location."), check)


@pytest.mark.parametrize("channel", ["log", "storage"])
def test_data_that_stays_on_the_device_is_no_finding(channel):
    report = scan(app(flow(channel=channel)))
    assert not report.disclosures
    assert not [finding for finding in report.findings if finding.data_type]


def test_an_unverified_host_gets_a_note_even_when_the_data_is_disclosed():
    flows = flow(host="x.test", unverified=True), flow(owner="b.B", host="api.acme.com")
    [note] = of(scan(app(*flows), "We collect your location."), "recipient-unverified")
    assert (note.severity, note.recipient) == ("note", "x.test")


def test_untyped_device_data_is_a_note_that_says_how_to_type_it():
    report = scan(app(flow("device_data", inlet=Endpoint(kind="mqtt", address="plug/+/raw"))))
    [note] = of(report, "untyped-device-data")
    assert '"plug/+/raw" = ' in note.remedy.options[0].snippet
    assert report.outcome == "passed"
    assert not of(scan(app(flow("device_data", channel="log"))), "untyped-device-data")


def test_a_contradiction_is_reported_once():
    text = "We collect your location. We do not collect your location."
    [note] = of(scan(app(), text), "policy-contradiction")
    assert {quote.role for quote in note.evidence.quotes} == {"affirms", "denies"}
    assert not of(scan(app(flow("location")), text), "policy-contradiction")


@pytest.mark.parametrize("gaps", [(Gap(kind="policy-language", message="It is in German."),), ()])
def test_an_unread_policy_accuses_nobody_and_does_not_pass(gaps):
    report = compare(app(flow()), PolicyReport(gaps=gaps), load_catalog())
    assert (report.findings, report.exit_status) == ((), 3)
    assert report.disclosures[0].verdict is None


def test_a_gap_stops_a_pass_but_not_a_failure():
    gaps = (Gap(kind="flutter", message="Dart code was not read."),)
    assert scan(app(gaps=gaps)).exit_status == 3
    assert scan(app(flow(), gaps=gaps), fail_on="never").exit_status == 3
    assert scan(app(flow(), gaps=gaps)).exit_status == 1


def test_missing_notice_items_make_one_note_for_each_law():
    items = [
        Notice(id=name, law=law, section="1", title=name, sentence=sentence)
        for name, law, sentence in [("A", "GDPR", None), ("B", "GDPR", None), ("C", "CCPA", 0)]
    ]
    read = policy("Welcome.").model_copy(update={"explanation": Explanation(notices=items)})
    [note] = of(compare(app(flow()), read, load_catalog()), "policy-notice")
    assert not of(compare(app(), read, load_catalog()), "policy-notice")
    assert (note.id, note.remedy.options) == ("policy-notice:gdpr", ())
    assert note.evidence.reason == "No sentence was found for: A (1); B (1)."


def test_a_team_can_raise_the_notes_of_a_check():
    report = scan(app(flow(channel="bridge")), raise_notes={"data-bridge": "strong"})
    assert [finding.check for finding in report.failures] == ["data-bridge"]


def test_provisions_follow_the_data_and_the_party():
    report = scan(app(flow("health.weight"), sdk_flow()))
    health, ad = ({p.section for p in f.provisions} for f in of(report, "disclosure"))
    assert "Article 9" in health - ad
    assert {"Article 13(1)(e)", "16 CFR 312.4(d)"} <= ad - health
    assert [finding.special for finding in of(report, "disclosure")] == [True, False]


def test_sent_finds_flows_by_family_and_refuses_a_typo():
    report = scan(app(flow(), sdk_flow(), flow(AD_ID, channel="log")))
    assert report.sent("location") == (flow(),)
    assert report.sent("location", party="third") == ()
    assert report.sent("identifier", recipient="admob") == (sdk_flow(),)
    with pytest.raises(ValueError, match="locaton"):
        report.sent("locaton")


def test_a_report_survives_json():
    report = scan(app(flow(), sdk_flow()))
    assert ScanReport.model_validate_json(report.model_dump_json()) == report


@pytest.mark.parametrize(
    ("ways", "label"),
    [
        ([{}], "The developer"),
        ([{"channel": "sms"}], "An SMS recipient"),
        ([{"channel": "bluetooth"}], "A Bluetooth device"),
        ([{"channel": "other_app"}, {}], "The developer and another app"),
        ([{"host": "example.net", "unverified": True}], "An unverified host"),
    ],
)
def test_the_developer_is_named_only_where_data_goes_there(ways, label):
    (row,) = scan(app(*(flow(**way) for way in ways))).disclosures
    assert row.recipient_label == label


def test_a_passing_summary_uses_no_option_names():
    report = scan(app(flow("identifier.device.imei")), "We collect device information.")
    assert report.summary == "Found 1 weak violation. Only strong violations fail this check."


def test_a_handover_does_not_read_as_collection():
    report = scan(app(flow("device.wifi_network", channel="bluetooth", handover="own_device")))
    [note] = of(report, "data-handover")
    assert "collecting" not in note.evidence.reason
