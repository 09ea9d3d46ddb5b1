"""Which words for data cover a type."""

import pytest

from policycheck.catalog import load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.policy.verdicts import Verdicts
from tests.policy.verdicts.practices import (
    AD_ID,
    ADMOB,
    ADVERTISERS,
    CONTACTS,
    DATA,
    EMAIL,
    IMEI,
    PRECISE,
    ROUGH,
    collects,
    never_collects,
    policy,
    practice,
    shares,
    takes,
    verdict,
)


@pytest.mark.parametrize(
    ("stated", "asked", "expected"),
    [
        (IMEI, IMEI, "clear"),
        ("identifier.device", IMEI, "clear"),
        ("location", PRECISE, "clear"),
        ("health", "health.glucose", "clear"),
        ("identifier", IMEI, "vague"),
        ("device", IMEI, "vague"),
        ("device", "identifier.ip_address", "vague"),
        ("device", "identifier.cookie", "omitted"),
        ("personal.contact", EMAIL, "vague"),
        ("activity", "activity.search", "vague"),
        (AD_ID, IMEI, "omitted"),
        (PRECISE, ROUGH, "clear"),
        (ROUGH, PRECISE, "omitted"),
        ("content", "content.photos", "vague"),
        ("content", "content.messages", "vague"),
        ("content", CONTACTS, "omitted"),
        ("content", "content.calendar", "omitted"),
        ("content", "content.sms", "omitted"),
        ("content", "content.call_log", "omitted"),
        ("personal", EMAIL, "vague"),
        ("personal", ROUGH, "vague"),
        ("personal", PRECISE, "omitted"),
        ("personal", "content.sms", "omitted"),
        ("personal", "financial.payment", "omitted"),
        ("personal", "financial.purchases", "vague"),
        ("personal", "device.model", "omitted"),
        (DATA, EMAIL, "omitted"),
    ],
)
def test_what_an_affirmed_term_covers(stated, asked, expected):
    assert verdict(policy(collects(stated)), asked) == expected


def test_the_best_affirmation_wins():
    assert verdict(policy(collects("device"), collects(IMEI)), IMEI) == "clear"


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (collects("personal.name"), "omitted"),
        (collects("location"), "omitted"),
        (collects("device"), "vague"),
        (never_collects("personal.name"), "vague"),
        (takes(ADMOB, AD_ID), "vague"),
    ],
)
def test_the_catch_all_is_an_umbrella_only_until_a_type_is_named(other, expected):
    assert verdict(policy(collects("personal"), other), EMAIL) == expected


@pytest.mark.parametrize(
    ("examples", "asked", "expected"),
    [
        (["health.fitness"], "health.glucose", "vague"),
        (["health.fitness"], "health.fitness", "clear"),
        (["health.fitness", "health.sleep"], "health.glucose", "clear"),
        (["health.heart_rate"], "health.glucose", "clear"),
    ],
)
def test_health_data_whose_examples_are_all_of_fitness(examples, asked, expected):
    said = [collects(one) for one in ("health", *examples)]
    report = policy(said, examples=[("health", one) for one in examples])
    assert verdict(report, asked) == expected


def test_a_term_carries_what_the_policy_lists_under_it():
    report = policy(shares("activity", ADMOB), examples=[("activity", "identifier.ip_address")])
    assert verdict(report, "identifier.ip_address", ADMOB) == "clear"
    assert verdict(report, "activity.search", ADMOB) == "vague"


def test_a_definition_affirms_nothing_until_its_term_is_collected():
    definition = [("personal", PRECISE)]
    assert verdict(policy(collects(EMAIL), examples=definition), PRECISE) == "omitted"
    assert verdict(policy(collects("personal"), examples=definition), PRECISE) == "clear"


def test_the_information_that_we_collect_carries_every_listed_type():
    listed = [collects(PRECISE), collects("device")]
    report = policy(listed, shares(DATA, ADVERTISERS, refers=True))
    found = [verdict(report, one, ADMOB) for one in (PRECISE, IMEI, CONTACTS)]
    assert found == ["clear", "vague", "omitted"]
    assert verdict(policy(listed, shares(DATA, ADVERTISERS)), PRECISE, ADMOB) == "vague"


def test_what_we_share_we_also_collect_but_not_what_a_recipient_takes():
    assert verdict(policy(shares(AD_ID, ADMOB)), AD_ID) == "clear"
    assert verdict(policy(takes(ADMOB, AD_ID)), AD_ID) == "omitted"


def test_deleting_data_or_keeping_it_on_the_device_is_no_collection():
    assert verdict(policy(practice(EMAIL, "retain")), EMAIL) == "clear"
    assert verdict(policy(practice(EMAIL, "retain", on_device=True)), EMAIL) == "omitted"
    assert verdict(policy(practice(EMAIL, "delete")), EMAIL) == "omitted"


def test_what_the_user_passes_on_discloses_only_a_flow_that_meets_no_server():
    verdicts = Verdicts(policy(shares(PRECISE, basis="user_directed")))
    assert verdicts.judge(PRECISE, direct=True).verdict == "clear"
    assert verdicts.judge(PRECISE).verdict == "omitted"


def test_sensitive_and_routine_types():
    ontology = load_catalog().view(Ontology)

    def without(parents, test):
        return {t for t in ontology.types if test(t) != t.startswith(parents)}

    sensitive = PRECISE, "personal.government_id", "content", "health", "special", "financial.pay"
    routine = "identifier", "diagnostics", "device.model", "device.carrier", "activity.int", ROUGH
    assert without(sensitive, ontology.is_sensitive) == set()
    assert without(routine, ontology.is_routine) == set()


def test_a_users_type_is_as_sensitive_as_its_parent_unless_it_says_otherwise(tmp_path):
    (tmp_path / "data_types.yaml").write_text(
        "- {id: health.oxygen, label: blood oxygen}\n"
        "- {id: home.alarm, label: alarm code, sensitivity: sensitive}\n"
        "- {id: home.fridge, label: fridge contents}\n"
    )
    verdicts = Verdicts(policy(collects("personal")), load_catalog([tmp_path]))
    found = [verdicts.judge(one).verdict for one in ("health.oxygen", "home.alarm", "home.fridge")]
    assert found == ["omitted", "omitted", "vague"]
