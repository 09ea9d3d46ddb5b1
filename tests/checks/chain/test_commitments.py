"""How practices become promises of deletion and retention."""

from math import inf

import pytest

from policycheck.catalog import load_catalog
from policycheck.checks.chain.commitments import Commitments
from policycheck.policy.recipients import Recipients
from tests.checks.chain.makers import HEART
from tests.policy.verdicts.practices import ANYONE, DATA, EMAIL, collects, policy, practice


def read(*said):
    return Commitments(policy(*said), load_catalog())


@pytest.mark.parametrize(
    ("action", "facts", "expected"),
    [
        ("collect", {}, []),
        ("collect", {"retention_days": 7}, [("keeps", 7)]),
        ("retain", {}, [("keeps", None)]),
        ("retain", {"period": "indefinite"}, [("keeps", inf)]),
        ("retain", {"retention_days": 7, "basis": "legal"}, []),
        ("retain", {"denied": True}, [("keeps_nothing", None)]),
        ("retain", {"denied": True, "on_request": True}, [("deletes", None)]),
        ("delete", {"retention_days": 7}, [("keeps", 7), ("deletes", 7)]),
        ("delete", {"retention_days": 7, "on_request": True}, [("keeps", 7), ("deletes", None)]),
        ("delete", {"denied": True}, [("never_deletes", None)]),
    ],
)
def test_what_a_practice_commits_to(action, facts, expected):
    assert [(c.kind, c.days) for c in read(practice(HEART, action, **facts)).all] == expected


def test_a_minimum_is_no_promise():
    periods = [collects(HEART, retention_days=7, period=period) for period in (None, "at_least")]
    assert [one.is_bounded for one in read(*periods).all] == [True, False]


def test_the_most_specific_statement_counts():
    found = read(*(practice(data, "retain") for data in (DATA, "health", EMAIL)))
    asked = HEART, EMAIL, "home.energy"
    assert [[c.sentence for c in found.about(one, found.all)] for one in asked] == [[1], [2], [0]]


def test_deleting_an_account_deletes_its_data_but_keeping_one_says_nothing_of_it():
    found = read(practice("personal.account", "retain"), practice("personal.account", "delete"))
    assert [one.kind for one in found.about(HEART, found.all)] == ["deletes"]


def test_a_partners_copy():
    found = read(*(practice(HEART, "retain", "third", to) for to in ("Globex", "Initech", ANYONE)))
    globex = load_catalog().view(Recipients).find("Globex")
    assert [one.sentence for one in found.for_partner(globex, found.all)] == [0, 2]
