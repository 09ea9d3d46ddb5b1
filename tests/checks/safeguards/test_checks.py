import pytest

from policycheck.android.network_security import NetworkSecurity
from policycheck.catalog import load_catalog
from policycheck.checks.data_safety import draft_form
from policycheck.flows.dex.safeguards.hosts import with_cleartext
from policycheck.model.app import Host
from policycheck.model.base import Gap
from policycheck.model.traffic import TrafficReport
from tests.checks.builders import AD_ID, ADMOB, app, flow, scan, sdk_flow
from tests.checks.data_safety.forms import form

EMAIL = "personal.contact.email"
ENCRYPTED = ("PSL_DATA_COLLECTION_ENCRYPTED_IN_TRANSIT", "")
FAMILIES = ("PSL_DATA_COLLECTION_COMPLIES_FAMILY_POLICY", "")
PASSWORDS = ("PSL_SUPPORTED_ACCOUNT_CREATION_METHODS", "PSL_ACM_USER_ID_PASSWORD")
LINK = ("PSL_ACCOUNT_DELETION_URL", "")
FOR_CHILDREN = "Our game is made for children aged 4 to 8."
ONLY_CONSENT = "We share your advertising ID with Google AdMob only with your consent."
BACKGROUND = "android.permission.ACCESS_BACKGROUND_LOCATION"


def severities(report, check):
    found = [finding for finding in report.findings if finding.check == check]
    assert all(finding.provisions and finding.remedy.options for finding in found)
    return [finding.severity for finding in found]


def plain(data_type=EMAIL, **fields):
    sent = {"host": "api.acme.com", "recipient": "api.acme.com", "scheme": "http"}
    return flow(data_type, **sent | {"cleartext": True} | fields)


def with_admob(*flows, **state):
    return app(*flows or [sdk_flow()], sdks=(ADMOB.model_copy(update=state),))


@pytest.mark.parametrize(
    ("sent", "text", "expected"),
    [
        (plain(), "We collect your email address.", ["weak"]),
        (plain(), "All data is encrypted in transit.", ["strong"]),
        (plain(), "Your data is encrypted at rest.", ["weak"]),
        (plain("personal.password"), "We collect your password.", ["strong"]),
        (plain("location.precise"), "We collect your location.", ["strong"]),
        (plain("location.precise", confidence="low"), "We collect your location.", ["weak"]),
        (plain("device.model"), "We collect your device model.", []),
        (plain(handover="own_device"), "All data is encrypted in transit.", []),
        (plain(scheme="https", cleartext=False), "All data is encrypted in transit.", []),
    ],
)
def test_cleartext(sent, text, expected):
    assert severities(scan(app(sent), text), "cleartext") == expected


def test_cleartext_breaks_the_forms_promise_and_says_which_android_sends_it():
    host = Host(host="api.acme.com", scheme="http", cleartext=True, blocked="from_android_9")
    report = scan(app(plain(), hosts=(host,)), None, form=form({ENCRYPTED: "true"}))
    [finding] = [f for f in report.findings if f.check == "cleartext"]
    assert finding.severity == "strong"
    assert "older versions" in finding.evidence.reason
    assert finding.remedy.options[-1].snippet == f"{ENCRYPTED[0]},,false"


SAFE = plain(scheme="https", cleartext=False)


@pytest.mark.parametrize(
    ("drafted", "earlier", "answer"),
    [
        (app(SAFE, plain()), "true", "false"),
        (app(SAFE, sdk_flow()), "", "true"),
        (app(SAFE), "false", "false"),
        (app(SAFE, flow()), "", ""),
        (app(SAFE, gaps=(Gap(kind="flutter", message=""),)), "", ""),
        (app(), "", ""),
    ],
)
def test_a_draft_fills_the_encryption_row(drafted, earlier, answer):
    text = draft_form(drafted, form({ENCRYPTED: earlier}), load_catalog())
    assert f"\n{ENCRYPTED[0]},,{answer}," in text


@pytest.mark.parametrize(
    ("text", "settings", "expected"),
    [
        (FOR_CHILDREN, {}, ["strong"]),
        ("We show ads.", {"for_children": True}, ["strong"]),
        ("We show ads.", {"form": form({FAMILIES: "true"})}, ["strong"]),
        (FOR_CHILDREN, {"for_children": False}, []),
        ("This app is not directed to children under 13.", {}, []),
        (f"{FOR_CHILDREN} This edition is not intended for children.", {}, []),
    ],
)
def test_what_says_that_an_app_is_for_children(text, settings, expected):
    report = scan(with_admob(child_directed=False), text, **settings)
    assert severities(report, "children") == expected


def to(name, kind, data_type):
    return flow(data_type, party="third", recipient=name, recipient_kind=kind)


@pytest.mark.parametrize(
    ("childrens_app", "expected"),
    [
        (with_admob(child_directed=True), []),
        (with_admob(child_directed=None), ["note"]),
        (with_admob(sdk_flow("activity.interactions"), child_directed=False), []),
        (app(to("AppsFlyer", "attribution", "identifier.device.imei")), ["strong"]),
        (app(to("AppLovin", "advertising", "location.precise")), ["strong"]),
        (app(to("AppLovin", "advertising", "identifier.device.android_id")), ["strong"]),
        (app(to("Sentry", "crash_reporting", "identifier.device.android_id")), []),
        (app(to("Cloud Firestore", "back_end", "location.precise")), []),
        (app(flow("location.precise")), []),
    ],
)
def test_what_a_childrens_app_may_not_send(childrens_app, expected):
    assert severities(scan(childrens_app, FOR_CHILDREN), "children") == expected


@pytest.mark.parametrize(
    ("is_set", "for_children", "gaps"),
    [(None, True, [f"sdk:{AD_ID}:google-admob"]), (None, False, []), (False, True, [])],
)
def test_a_hidden_switch_in_a_childrens_app_is_a_gap(is_set, for_children, gaps):
    report = scan(with_admob(child_directed=is_set), SILENT, for_children=for_children)
    assert [gap.id for gap in report.gaps] == gaps


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (ONLY_CONSENT, ["weak"]),
        ("We show ads only after you have given your consent.", ["weak"]),
        ("We do not share data with advertising partners without your consent.", ["weak"]),
        ("We collect your advertising ID only with your consent.", ["weak"]),
        ("We do not share personal information with third parties without your consent.", []),
        ("We do not give personal information to ad networks without your consent.", []),
        ("We use analytics only with your consent.", []),
        ("We share your advertising ID with AppLovin only with your consent.", []),
        ("We share your precise location with Google AdMob only with your consent.", []),
        ("Google AdMob shows personalised ads only with your consent.", []),
        ("We share your advertising ID with Google AdMob.", []),
    ],
)
def test_what_promises_consent(text, expected):
    report = scan(with_admob(ungated_start="it starts with the app"), text)
    assert severities(report, "consent") == expected


@pytest.mark.parametrize(("is_marked", "expected"), [(True, ["strong"]), (False, [])])
def test_only_a_recording_made_before_consent_overrules_a_gate(is_marked, expected):
    seen = sdk_flow(AD_ID).model_copy(update={"evidence": "observed"})
    traffic = TrafficReport(file="a.har", sha256="", format="har", flows=(seen,))
    report = scan(with_admob(), ONLY_CONSENT, traffic=traffic, before_consent=is_marked)
    assert severities(report, "consent") == expected


@pytest.mark.parametrize(
    ("permission", "text", "expected"),
    [
        (BACKGROUND, "We collect your location while you use the app.", ["weak"]),
        (BACKGROUND, "We collect your location even when the app is closed.", []),
        (BACKGROUND, None, ["note"]),
        ("android.permission.ACCESS_FINE_LOCATION", "We collect your name.", []),
        ("android.permission.health.READ_STEPS", "We collect your name.", ["weak"]),
        ("android.permission.health.READ_STEPS", "We collect your step count.", []),
        ("android.permission.READ_SMS", "We do not read your text messages.", ["weak"]),
        ("android.permission.READ_CALL_LOG", "Your call log stays on your device.", []),
    ],
)
def test_restricted_permissions(permission, text, expected):
    assert severities(scan(app(permissions=(permission,)), text), "permission") == expected


def test_an_accessibility_service_names_its_declaration():
    report = scan(app(service_permissions=("android.permission.BIND_ACCESSIBILITY_SERVICE",)))
    assert report.findings[0].id == "permission:accessibility"
    assert "accessibility services declaration" in report.findings[0].remedy.options[1].text


OFFER, SILENT = "You can delete your account in the settings.", "We collect your name."


@pytest.mark.parametrize(
    ("sign_up", "text", "answers", "expected"),
    [
        ("it has a form", SILENT, None, ["weak"]),
        ("it has a form", OFFER, None, []),
        (None, SILENT, None, []),
        (None, OFFER, {PASSWORDS: "true", LINK: ""}, ["weak"]),
        (None, OFFER, {PASSWORDS: "true", LINK: "https://acme.com/delete"}, []),
        (None, SILENT, {PASSWORDS: "true", LINK: "https://acme.com/delete"}, ["note"]),
        (None, None, {(PASSWORDS[0], "PSL_ACM_NONE"): "true"}, []),
        ("it has a form", None, {}, ["weak"]),
        ("it has a form", OFFER, {}, []),
    ],
)
def test_account_deletion(sign_up, text, answers, expected):
    report = scan(app(sign_up=sign_up), text, form=None if answers is None else form(answers))
    assert severities(report, "account-deletion") == expected


@pytest.mark.parametrize(("host", "is_exposed"), [("api.acme.com", True), ("10.0.2.2", False)])
def test_what_an_emulator_sends_to_its_host_crosses_no_network(host, is_exposed):
    sent = plain(host=host, cleartext=False)
    assert with_cleartext(sent, NetworkSecurity()).cleartext is is_exposed
