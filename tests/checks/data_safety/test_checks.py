import pytest

from policycheck.catalog import load_catalog
from policycheck.checks.data_safety import form_rows, undeclared, unmentioned
from policycheck.checks.scan.case import Case
from policycheck.checks.scan.disclosures import disclosures
from policycheck.model.policy import Practice, Sentence
from policycheck.policy.report import PolicyReport
from tests.checks.builders import AD_ID, ADMOB, app, flow, policy, sdk_flow
from tests.checks.data_safety.forms import (
    APPROX,
    DEVICE_ID,
    FITNESS,
    OTHER_INFO,
    PRECISE,
    form,
    ticks,
)

INSTALL_ID = "identifier.device.installation_id"
CRASHLYTICS = sdk_flow(INSTALL_ID, "Firebase Crashlytics", "crash_reporting")
UMENG = sdk_flow(INSTALL_ID, "Umeng", "analytics")
WEATHER = flow(party="third", recipient="OpenWeather", recipient_kind="service_provider")


def against_code(filled, *flows, **fields):
    case = Case(app(*flows, **fields), PolicyReport(), load_catalog())
    return list(undeclared.find(case, disclosures(case), filled))


def against_policy(filled, report):
    return list(unmentioned.find(Case(app(), report, load_catalog()), filled))


@pytest.mark.parametrize(
    ("sent", "answers", "severity"),
    [
        (flow(), {}, "strong"),
        (flow(), ticks(PRECISE, "collected"), None),
        (flow(), ticks(APPROX, "collected"), "strong"),
        (flow(), ticks(PRECISE, "shared"), "strong"),
        (flow(unverified=True), ticks(PRECISE, "shared"), "weak"),
        (flow(), ticks(PRECISE), "note"),
        (flow(), ticks(PRECISE, "collected") | {PRECISE: ""}, "strong"),
        (flow(confidence="low"), {}, "weak"),
        (flow("location"), ticks(APPROX, "collected"), None),
        (flow("location.approximate"), ticks(PRECISE, "collected"), None),
        (flow("health.weight"), ticks(FITNESS, "collected"), None),
        (flow("health.glucose"), ticks(FITNESS, "collected"), "strong"),
        # Sharing
        (sdk_flow(), ticks(DEVICE_ID, "collected"), "strong"),
        (sdk_flow(), ticks(DEVICE_ID, "shared"), "weak"),
        (sdk_flow(), ticks(DEVICE_ID, "collected", "shared"), None),
        (CRASHLYTICS, {}, "strong"),
        (CRASHLYTICS, ticks(DEVICE_ID, "collected"), None),
        (WEATHER, ticks(PRECISE, "collected"), None),
        (UMENG, ticks(DEVICE_ID, "collected"), "note"),
        (flow(channel="other_app"), {}, "strong"),
        (flow(channel="other_app"), ticks(PRECISE, "shared"), None),
        (flow(channel="other_app"), ticks(PRECISE, "collected"), "note"),
        # Exemptions
        (flow(channel="storage"), {}, None),
        (flow(channel="log"), {}, None),
        (flow(channel="bridge"), {}, None),
        (flow(channel=None, evidence="access"), {}, None),
        (flow(channel="other_app", handover="user"), {}, None),
        (flow(channel="bluetooth", handover="own_device"), {}, None),
        (sdk_flow("financial.payment", "Stripe", "payment"), {}, None),
        (flow("financial.payment", party="third", recipient_kind="payment"), {}, "strong"),
        # No row, or a doubtful one
        (flow("device.model"), {}, None),
        (sdk_flow("identifier.ip_address"), {}, None),
        (flow("device.wifi_network"), {}, "note"),
        (flow("device.wifi_network"), ticks(APPROX, "collected"), None),
    ],
)
def test_plays_definitions(sent, answers, severity):
    found = against_code(form(answers), sent)
    assert [finding.severity for finding in found] == [severity] * bool(severity)


def test_answering_no_data_voids_old_ticks():
    (finding,) = against_code(form(ticks(PRECISE, "collected"), collects="false"), flow())
    assert finding.id == "data-safety-undeclared:location.precise:first-party"
    assert (finding.severity, finding.verdict) == ("strong", "denied")


def test_the_remedy_names_rows_that_clear_the_finding_and_ways_to_stop():
    permissions = ("com.google.android.gms.permission.AD_ID",)
    finding, _ = against_code(form(), sdk_flow(), sdks=(ADMOB,), permissions=permissions)
    declare, *others = finding.remedy.options
    assert "“Device or other IDs/Device or other IDs” as Collected and Shared" in declare.text
    assert [option.kind for option in others] == ["remove_permission", "remove_sdk", "review"]
    lines = [line.split(",") for line in declare.snippet.splitlines()]
    assert not against_code(form({(q, r): value for q, r, value in lines}), sdk_flow())


def test_a_derived_location_is_a_note_while_the_sdk_sends():
    declared = ticks(DEVICE_ID, "collected", "shared")
    (note,) = against_code(form(declared), sdk_flow(AD_ID), sdks=(ADMOB,))
    assert note.id == "data-safety-review:location.approximate:google-admob"
    assert note.severity == "note"
    assert not against_code(form(declared | ticks(APPROX, "shared")), sdk_flow(), sdks=(ADMOB,))
    assert not against_code(form(), sdks=(ADMOB,))


def test_form_rows():
    assert form_rows(flow()) == (
        "PSL_DATA_TYPES_LOCATION,PSL_PRECISE_LOCATION,true",
        "PSL_DATA_USAGE_RESPONSES:PSL_PRECISE_LOCATION:PSL_DATA_USAGE_COLLECTION_AND_SHARING,"
        "PSL_DATA_USAGE_ONLY_COLLECTED,true",
    )
    assert form_rows(flow("device.wifi_network")) == form_rows(flow(channel="log")) == ()


COLLECTED = ticks(PRECISE, "collected")
BOTH = ticks(PRECISE, "collected", "shared")


def collects(data_type, **fields):
    fields = {"action": "collect", "party": "first"} | fields
    return Practice(data_type=data_type, sentence=0, **fields)


def shares(data_type, **fields):
    fields = {"action": "share", "party": "third"} | fields
    if not fields.get("denied"):
        fields |= {"recipient_kinds": ("advertising",), "recipient_form": "kind"}
    return collects(data_type, **fields)


NAME = collects("personal.name")


@pytest.mark.parametrize(
    ("answers", "practices", "expected"),
    [
        (COLLECTED, [NAME], ("weak", "omitted")),
        (BOTH, [NAME], ("weak", "omitted")),
        (ticks(PRECISE, "shared"), [NAME], ("weak", "omitted")),
        (COLLECTED, [collects("location", denied=True)], ("weak", "denied")),
        (COLLECTED, [collects("location.approximate")], ("weak", "omitted")),
        (COLLECTED, [collects("location")], None),
        (BOTH, [shares("location")], None),
        (BOTH, [collects("location"), shares("location", denied=True)], ("weak", "denied")),
        (BOTH, [collects("location")], ("note", "omitted")),
        (ticks(DEVICE_ID, "collected"), [shares(AD_ID, action="collect")], None),
        (ticks(DEVICE_ID, "collected"), [collects("device")], None),
        (ticks(OTHER_INFO, "collected"), [NAME], None),
    ],
)
def test_the_policy_covers_what_the_form_declares(answers, practices, expected):
    report = PolicyReport(sentences=(Sentence(text="A sentence."),), practices=tuple(practices))
    found = against_policy(form(answers), report)
    assert [(f.severity, f.verdict) for f in found] == [expected] * bool(expected)


def test_the_offered_sentence_clears_the_finding():
    text = "We collect your name."
    (finding,) = against_policy(form(COLLECTED), policy(text))
    sentence = finding.remedy.options[0].snippet
    assert not against_policy(form(COLLECTED), policy(f"{text} {sentence}"))


def test_an_unread_policy_is_not_accused():
    assert not against_policy(form(COLLECTED), PolicyReport())
