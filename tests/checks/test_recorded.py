"""What a recording of traffic adds to a scan."""

import pytest

from policycheck.model.base import Gap
from policycheck.model.traffic import Contact, Exposure, TrafficReport
from tests.checks.builders import STRONG_ID, app, flow, scan, sdk_flow

ADMOB = {"host": "g.doubleclick.net", "recipient": "Google AdMob", "recipient_kind": "advertising"}


def recording(**fields):
    return TrafficReport(file="a.har", sha256="", format="har", **fields)


def exposed(kind, probability=0.9, text="We collect your name."):
    receiver = {} if kind == "plain_http" else ADMOB
    exposure = Exposure(
        kind=kind,
        category="health",
        probability=probability,
        page_host="clinic.test",
        detail="entry 1",
        **receiver,
    )
    report = scan(app(), text, traffic=recording(exposures=(exposure, exposure)))
    [finding] = [f for f in report.findings if f.check.startswith("sensitive-page")]
    return finding


def test_an_observed_flow_is_judged_and_confirms_a_doubtful_trace():
    seen = recording(flows=(flow(evidence="observed", source=None, sink=None),))
    assert [finding.id for finding in scan(app(), traffic=seen).failures] == [STRONG_ID]
    [finding] = scan(app(flow(confidence="low")), traffic=seen).failures
    assert (finding.confidence, len(finding.evidence.flows)) == ("high", 2)
    assert "confirms" in finding.evidence.reason


@pytest.mark.parametrize("kind", ["plain_http", "third_party_leak", "third_party_cookie"])
def test_a_classifiers_guess_is_at_most_weak(kind):
    sure, unsure = exposed(kind, 1.0), exposed(kind, 0.55)
    assert (sure.severity, sure.special, unsure.severity) == ("weak", True, "note")


def test_a_disclosed_leak_is_only_a_note():
    text = "We share your health data with advertising partners."
    assert exposed("third_party_leak", text=text).severity == "note"


def test_an_encrypted_contact_is_noted_unless_the_code_explains_it():
    seen = recording(contacts=(Contact(party="third", unread=True, **ADMOB),))
    name = "recipient-contacted:google-admob"
    assert name in {finding.id for finding in scan(app(), traffic=seen).findings}
    assert name not in {finding.id for finding in scan(app(sdk_flow()), traffic=seen).findings}


def test_a_gap_in_the_recording_stops_a_pass():
    cut = recording(gaps=(Gap(kind="traffic", message="It is cut short."),))
    assert scan(app(), traffic=cut).exit_status == 3
