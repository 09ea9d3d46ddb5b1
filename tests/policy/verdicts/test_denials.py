"""What a denial covers, and what lifts or contradicts it."""

import pytest

from policycheck.policy.verdicts import Verdicts
from tests.policy.verdicts.practices import (
    AD_ID,
    ADMOB,
    ADVERTISERS,
    ANALYTICS,
    CONTACTS,
    CRASHLYTICS,
    DATA,
    EMAIL,
    IMEI,
    PRECISE,
    PROVIDERS,
    ROUGH,
    collects,
    kind,
    never_collects,
    never_shares,
    policy,
    practice,
    shares,
    stays,
    takes,
    uses,
    verdict,
)

ADS = ("advertising",)


@pytest.mark.parametrize(
    ("denied", "asked", "expected"),
    [
        (PRECISE, PRECISE, "denied"),
        ("location", PRECISE, "denied"),
        (PRECISE, ROUGH, "omitted"),
        ("device", IMEI, "denied"),
        ("personal", CONTACTS, "denied"),
        ("personal", "device.model", "omitted"),
        (DATA, "device.model", "denied"),
        ("content", "content.photos", "denied"),
        ("content", CONTACTS, "omitted"),
    ],
)
def test_a_denial_covers_all_beneath_it_for_every_party(denied, asked, expected):
    report = policy(never_collects(denied))
    assert verdict(report, asked) == verdict(report, asked, ADMOB) == expected


@pytest.mark.parametrize(
    ("affirmed", "denied", "expected"),
    [
        (PRECISE, PRECISE, "contradicted"),
        (PRECISE, "location", "contradicted"),
        ("location", "location", "contradicted"),
        ("location", "personal", "contradicted"),
        ("location", PRECISE, "denied"),
        (ROUGH, "location", "denied"),
    ],
)
def test_only_an_affirmation_that_is_no_broader_contradicts(affirmed, denied, expected):
    assert verdict(policy(collects(affirmed), never_collects(denied)), PRECISE) == expected


def test_a_passing_remark_contradicts_nothing():
    assert verdict(policy(collects(PRECISE, implied=True), stays(PRECISE)), PRECISE) == "denied"
    assert verdict(policy(collects(PRECISE), stays(PRECISE)), PRECISE) == "contradicted"


def test_not_storing_denies_nothing():
    report = policy(collects(EMAIL), practice(EMAIL, "retain", denied=True))
    assert verdict(report, EMAIL) == "clear"


def test_not_sharing_denies_only_third_party_flows():
    report = policy(collects(EMAIL), never_shares(EMAIL))
    assert (verdict(report, EMAIL), verdict(report, EMAIL, ADMOB)) == ("clear", "denied")


@pytest.mark.parametrize(
    "denial",
    [
        never_shares(DATA, ADVERTISERS),
        never_shares(AD_ID, purposes=ADS, limited=True),
        never_collects(AD_ID, purposes=ADS, limited=True),
        never_shares(AD_ID, "AdMob"),
    ],
)
def test_a_denial_for_a_kind_or_a_purpose_leaves_the_others(denial):
    report = policy(denial)
    assert verdict(report, AD_ID, ADMOB) == "denied"
    assert verdict(report, AD_ID, ANALYTICS) == verdict(report, AD_ID) == "omitted"
    assert report.verdict(AD_ID, "third") == "omitted"


def test_a_purpose_that_a_denial_only_mentions_does_not_limit_it():
    assert verdict(policy(never_collects(AD_ID, purposes=ADS)), AD_ID) == "denied"


def test_no_analytics_says_nothing_of_a_crash_reporter():
    report = policy(
        never_shares(DATA, kind("analytics")), takes(CRASHLYTICS, "diagnostics.crashes")
    )
    assert verdict(report, "diagnostics.crashes", CRASHLYTICS) == "clear"
    assert verdict(report, AD_ID, ANALYTICS) == "denied"


@pytest.mark.parametrize(
    ("affirmation", "expected"),
    [
        (shares(PRECISE, PROVIDERS, purposes=ADS), "contradicted"),
        (shares(PRECISE, "AdMob"), "contradicted"),
        (shares(PRECISE), "denied"),
        (shares(PRECISE, "Google"), "denied"),
    ],
)
def test_a_denial_for_a_kind_beats_broader_words_for_the_recipient(affirmation, expected):
    report = policy(never_shares(PRECISE, ADVERTISERS), affirmation)
    assert verdict(report, PRECISE, ADMOB) == expected


def test_what_follows_except_affirms():
    report = policy([never_collects("personal", exceptions=(0,)), collects(EMAIL)])
    assert [verdict(report, one) for one in (EMAIL, PRECISE)] == ["clear", "denied"]
    assert verdict(report, EMAIL, ADMOB) == "omitted"
    report = policy([never_shares(EMAIL, exceptions=(0,)), shares(EMAIL, "Mixpanel")])
    assert [verdict(report, EMAIL, to) for to in ("Mixpanel", ADMOB)] == ["clear", "denied"]


def test_a_sentence_that_denies_and_affirms_states_an_exception():
    report = policy([never_collects("personal"), collects(EMAIL)])
    assert [verdict(report, one) for one in (EMAIL, PRECISE)] == ["clear", "denied"]
    assert verdict(policy([collects("location"), never_collects(PRECISE)]), PRECISE) == "denied"
    report = policy([shares(EMAIL), never_shares(EMAIL, ADVERTISERS)])
    assert [verdict(report, EMAIL, to) for to in (ANALYTICS, ADMOB)] == ["vague", "denied"]


def test_a_blanket_denial_amid_much_collection_is_about_one_feature():
    much = [collects(one) for one in (EMAIL, PRECISE, IMEI, CONTACTS, "personal.name")]
    assert verdict(policy(*much, never_collects("personal")), EMAIL) == "clear"
    assert verdict(policy(much, never_collects("personal")), EMAIL) == "contradicted"
    assert verdict(policy(*much, never_collects(EMAIL)), EMAIL) == "contradicted"
    assert verdict(policy(*much, never_shares("personal")), EMAIL, ADMOB) == "denied"


def test_so_is_a_blanket_denial_amid_much_sharing_with_partners():
    for to, expected in [(ADVERTISERS, "clear"), (ADMOB, "contradicted")]:
        assert (
            verdict(policy(*[shares(AD_ID, to)] * 5, never_shares(DATA)), AD_ID, ADMOB) == expected
        )


def test_no_other_data_denies_what_nothing_affirms():
    report = policy(collects(EMAIL), never_collects(DATA, residual=True))
    assert [verdict(report, one) for one in (EMAIL, PRECISE)] == ["clear", "denied"]


def test_consent_affirms_only_where_a_type_or_a_recipient_is_named():
    def found(data, **to):
        report = policy(collects(EMAIL), shares(data, choice="consent", **to))
        return verdict(report, EMAIL, ADMOB)

    assert found("personal") == "omitted"
    assert found(EMAIL) == found("personal", to=ADVERTISERS) == "vague"


@pytest.mark.parametrize(
    ("denied", "statement", "asked", "expected"),
    [
        ("location", takes(ADMOB), PRECISE, "denied"),
        ("location", takes(ADMOB), ROUGH, "denied"),
        ("identifier.device", takes(ADMOB, "device"), AD_ID, "denied"),
        ("location", takes(ADMOB, "location"), PRECISE, "clear"),
        ("location", takes(ADVERTISERS, PRECISE), PRECISE, "clear"),
        ("location", takes("Mixpanel", "location"), PRECISE, "denied"),
        (DATA, takes(ADMOB), AD_ID, "vague"),
        ("personal", takes(ADMOB), AD_ID, "vague"),
        ("device", takes(ADMOB), AD_ID, "vague"),
        ("personal", takes(ADMOB), CONTACTS, "denied"),
        (DATA, takes(ADMOB), EMAIL, "denied"),
        (DATA, takes(ADVERTISERS), AD_ID, "denied"),
        (DATA, takes(ADMOB, PRECISE), PRECISE, "clear"),
    ],
)
def test_what_lifts_a_denial_of_collection(denied, statement, asked, expected):
    report = policy(never_collects(denied), statement)
    assert verdict(report, asked, ADMOB) == expected
    assert verdict(report, asked) == "denied"


def test_a_denial_of_sharing_is_never_lifted():
    assert verdict(policy(never_shares(AD_ID), takes(ADMOB, AD_ID)), AD_ID, ADMOB) == "contradicted"
    report = policy(never_shares("personal"), uses("AdMob"))
    assert [verdict(report, AD_ID, to) for to in (ADMOB, "AppLovin")] == ["contradicted", "denied"]
    assert verdict(policy(never_shares(AD_ID), uses("AdMob")), AD_ID, ADMOB) == "denied"


def test_a_type_that_stays_on_the_device_cannot_also_go_to_a_recipient():
    sent = takes(ADMOB, PRECISE)
    assert verdict(policy(stays(PRECISE), sent), PRECISE, ADMOB) == "contradicted"
    assert verdict(policy(stays(DATA), sent), PRECISE, ADMOB) == "clear"


def test_the_contradictions_of_a_policy():
    report = policy(collects(EMAIL), collects(PRECISE), never_collects("location"))
    [clash] = Verdicts(report).contradictions()
    assert (clash.data_type, clash.party, clash.affirming, clash.denying) == (
        PRECISE,
        "first",
        1,
        2,
    )
