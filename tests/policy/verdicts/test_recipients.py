"""Which words for recipients mean the company that gets the data."""

import pytest

from policycheck.policy.verdicts import Verdicts
from tests.policy.verdicts.practices import (
    AD_ID,
    ADMOB,
    ADVERTISERS,
    ANALYTICS,
    ANYONE,
    CONTACTS,
    CRASHLYTICS,
    DATA,
    EMAIL,
    FIRESTORE,
    PRECISE,
    PROVIDERS,
    collects,
    kind,
    never_collects,
    never_shares,
    policy,
    shares,
    stays,
    takes,
    uses,
    verdict,
)

BACK_ENDS = [
    FIRESTORE,
    "Firebase Auth",
    "Firebase Realtime Database",
    "Firebase Storage",
    "Supabase",
    "Amplify",
    "Appwrite",
    "Parse",
    "AWS IoT",
]


@pytest.mark.parametrize(
    ("to", "admob", "analytics"),
    [
        ("AdMob", "clear", "omitted"),
        ("Google's AdMob service", "clear", "omitted"),
        ("Google", "clear", "clear"),
        ("Firebase", "omitted", "clear"),
        ("Google Firebase", "omitted", "clear"),
        ("Google Analytics", "omitted", "clear"),
        ("Firebase Firestore", "omitted", "omitted"),
        ("Google Drive", "omitted", "omitted"),
        ("Google Play Services", "omitted", "omitted"),
        (ADVERTISERS, "clear", "omitted"),
        (kind("analytics"), "omitted", "clear"),
        (kind("back_end", "our hosting provider"), "omitted", "omitted"),
        (PROVIDERS, "omitted", "clear"),
        (ANYONE, "vague", "vague"),
    ],
)
def test_words_for_a_recipient(to, admob, analytics):
    report = policy(shares(AD_ID, to))
    assert [verdict(report, AD_ID, sdk) for sdk in (ADMOB, ANALYTICS)] == [admob, analytics]
    assert report.verdict(AD_ID, "third") == ("vague" if to is ANYONE else "clear")


def test_our_own_collection_does_not_disclose_a_third_partys():
    assert verdict(policy(collects(AD_ID)), AD_ID, ADMOB) == "omitted"


@pytest.mark.parametrize(
    ("ours", "statement", "asked", "expected"),
    [
        (EMAIL, takes("AdMob"), AD_ID, "vague"),
        (EMAIL, uses("AdMob"), AD_ID, "vague"),
        (EMAIL, takes("AdMob"), CONTACTS, "omitted"),
        (EMAIL, takes("AdMob"), "personal.name", "omitted"),
        (EMAIL, takes(ADVERTISERS), AD_ID, "omitted"),
        ("identifier.device", takes(ADVERTISERS), AD_ID, "vague"),
        ("device", takes(ADVERTISERS), AD_ID, "omitted"),
        ("health", shares(DATA), "health.glucose", "vague"),
        ("device", shares("personal", ADVERTISERS), EMAIL, "omitted"),
        (EMAIL, shares("personal", ADVERTISERS), EMAIL, "vague"),
    ],
)
def test_a_recipient_that_gets_unspecified_information(ours, statement, asked, expected):
    assert verdict(policy(collects(ours), statement), asked, ADMOB) == expected


@pytest.mark.parametrize(
    ("purpose", "expected"),
    [("account", "omitted"), ("analytics", "omitted"), ("advertising", "clear"), ("x", "clear")],
)
def test_a_companys_name_with_a_purpose(purpose, expected):
    assert verdict(policy(shares(AD_ID, "Google", purposes=(purpose,))), AD_ID, ADMOB) == expected


def test_a_purpose_can_name_a_type():
    for purpose, expected in [("crash_reporting", "clear"), ("analytics", "vague")]:
        report = policy(uses("Sentry", purposes=(purpose,)))
        assert verdict(report, "diagnostics.crashes", "Sentry") == expected
        assert verdict(report, "diagnostics.crashes", CRASHLYTICS) == "omitted"


def test_billing_names_payment_details_only_for_a_payment_service():
    report = policy(uses(PROVIDERS, purposes=("payment",)))
    found = [verdict(report, "financial.payment", to) for to in ("Stripe", ANALYTICS)]
    assert found == ["clear", "omitted"]


def test_beside_one_of_its_products_a_companys_name_means_that_product():
    said = [uses("Crashlytics"), shares(AD_ID, "Google")]
    assert [verdict(policy(said), AD_ID, to) for to in (CRASHLYTICS, ADMOB)] == ["clear", "omitted"]
    assert verdict(policy(*said), AD_ID, ADMOB) == "clear"


def test_service_providers_are_an_ad_networks_kind_only_for_advertising():
    for purpose, expected in [("advertising", "clear"), ("analytics", "omitted")]:
        report = policy(shares(AD_ID, PROVIDERS, purposes=(purpose,)))
        assert verdict(report, AD_ID, ADMOB) == expected


@pytest.mark.parametrize(("general", "if_open"), [(ANYONE, "vague"), (PROVIDERS, "clear")])
def test_a_closed_list_limits_the_words_that_introduce_it(general, if_open):
    def found(recipient, **facts):
        report = policy(shares(EMAIL, general, **facts), shares(EMAIL, "Mixpanel"))
        return verdict(report, EMAIL, recipient)

    assert found(ANALYTICS) == if_open
    assert (found(ANALYTICS, closed=True), found("Mixpanel", closed=True)) == ("omitted", "clear")


def test_only_denies_the_other_recipients():
    report = policy(shares(EMAIL, "Mixpanel", exclusive=True), shares(AD_ID, "AdMob"))
    assert [verdict(report, EMAIL, to) for to in ("Mixpanel", ANALYTICS)] == ["clear", "denied"]
    assert verdict(report, AD_ID, ANALYTICS) == "omitted"


@pytest.mark.parametrize("basis", ["legal", "merger", "aggregate", "user_directed"])
def test_sharing_that_discloses_no_sdks_flow(basis):
    for to in (ANYONE, "Google"):
        assert verdict(policy(shares(AD_ID, to, basis=basis)), AD_ID, ADMOB) == "omitted"


def test_a_user_can_direct_data_to_a_named_service():
    report = policy(shares("health.fitness", "Strava", basis="user_directed"))
    assert verdict(report, "health.fitness", "www.strava.com") == "clear"
    assert verdict(report, "health.fitness", "Fitbit") == "omitted"


@pytest.mark.parametrize("back_end", BACK_ENDS)
def test_a_back_end_gets_the_developers_verdict(back_end):
    ours = [collects(PRECISE), collects("personal.contact"), never_collects("health")]
    asked = (PRECISE, EMAIL, "health.sleep", CONTACTS)
    for naming in (uses(back_end), uses(kind("back_end")), shares(DATA, PROVIDERS)):
        found = [verdict(policy(ours, naming), one, back_end) for one in asked]
        assert found == ["clear", "vague", "denied", "omitted"]
    found = [verdict(policy(ours), one, back_end) for one in asked]
    assert found == ["vague", "vague", "denied", "omitted"]


def test_a_closed_list_of_providers_does_not_name_another_back_end():
    report = policy(collects(EMAIL), shares(DATA, PROVIDERS, closed=True), uses("Supabase"))
    assert [verdict(report, EMAIL, to) for to in ("Supabase", FIRESTORE)] == ["clear", "vague"]


def test_not_sharing_denies_a_back_end_only_by_name():
    report = policy(collects(EMAIL), never_shares(EMAIL), uses(PROVIDERS))
    assert [verdict(report, EMAIL, to) for to in (FIRESTORE, ADMOB)] == ["clear", "denied"]
    assert verdict(policy(never_shares(EMAIL, "Firestore")), EMAIL, FIRESTORE) == "denied"


@pytest.mark.parametrize("service", ["Firebase Cloud Messaging", "Sentry", "Google Maps", "Stripe"])
def test_not_sharing_leaves_room_for_a_utility_that_the_policy_says_it_uses(service):
    address = "identifier.ip_address"
    assert verdict(policy(never_shares(DATA), uses(service)), address, service) == "vague"
    assert verdict(policy(never_shares(DATA)), address, service) == "denied"


def test_a_back_end_that_holds_a_type_lifts_a_denial_of_all_data():
    report = policy(never_collects(DATA), shares(EMAIL, "Firestore"))
    assert [verdict(report, one, FIRESTORE) for one in (EMAIL, PRECISE)] == ["clear", "denied"]
    assert verdict(policy(stays(EMAIL), uses("Firestore")), EMAIL, FIRESTORE) == "denied"


@pytest.mark.parametrize(
    "spelling",
    [ADMOB, "admob", "Ad-Mob", "AdMob SDK", "Google", "Google LLC", "x.doubleclick.net"],
)
def test_a_recipient_is_found_as_users_spell_it(spelling):
    assert verdict(policy(shares(AD_ID, "AdMob")), AD_ID, spelling) == "clear"


@pytest.mark.parametrize("spelling", ["Zorblat", "Zorblat Cloud, Inc.", "api.zorblat.co.uk"])
def test_a_company_outside_the_catalogue_is_matched_by_name(spelling):
    report = policy(shares(AD_ID, "Zorblat Cloud"))
    assert [verdict(report, AD_ID, to) for to in (spelling, "Quuxly")] == ["clear", "omitted"]


def test_a_given_kind_describes_an_unknown_company():
    judge = Verdicts(policy(shares(AD_ID, ADVERTISERS))).judge
    found = [judge(AD_ID, "third", "Zorblat", k).verdict for k in ("advertising", "push", None)]
    assert found == ["clear", "omitted", "vague"]


def test_a_web_service_is_known_by_its_trade():
    report = policy(shares(PRECISE, kind("", "our weather provider")))
    assert [verdict(report, PRECISE, to) for to in ("OpenWeather", "DeepL")] == ["clear", "omitted"]
