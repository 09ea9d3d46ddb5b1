"""What a judgement gives, and the graph that it is read from."""

import networkx as nx
import pytest

from policycheck.errors import InputError
from policycheck.policy.report import PolicyReport
from policycheck.policy.verdicts import Verdicts
from tests.policy.verdicts.practices import (
    AD_ID,
    DATA,
    EMAIL,
    FIRESTORE,
    PROVIDERS,
    collects,
    policy,
    shares,
    stays,
    verdict,
)


def test_a_judgement_gives_its_reason_and_sentences():
    verdicts = Verdicts(policy([], collects("device"), stays("content.photos")))
    vague, denied = verdicts.judge(AD_ID), verdicts.judge("content.photos")
    assert (vague.affirming, vague.denying) == ((1,), ())
    assert "only of device information" in vague.reason
    assert (denied.affirming, denied.denying) == ((), (2,))
    assert "stays on the device" in denied.reason


def test_a_back_ends_judgement_quotes_the_data_and_the_recipient():
    verdicts = Verdicts(policy(collects(EMAIL), [], shares(DATA, PROVIDERS)))
    assert verdicts.judge(EMAIL, "third", FIRESTORE).affirming == (0, 2)


@pytest.mark.parametrize(
    ("question", "message"),
    [(("location.exact",), "did you mean 'location"), (("location", "3rd"), "unknown party")],
)
def test_a_bad_question_gets_a_clear_error(question, message):
    with pytest.raises(InputError, match=message):
        policy(collects(EMAIL)).verdict(*question)


def test_a_stored_report_gives_the_same_verdicts():
    report = policy(collects(EMAIL), shares(DATA, "Mixpanel", refers=True, exclusive=True))
    stored = PolicyReport.model_validate_json(report.model_dump_json())
    assert [verdict(stored, EMAIL, to) for to in ("Mixpanel", "AdMob")] == ["clear", "denied"]


def test_a_stored_type_that_the_rules_no_longer_have_is_passed_over():
    report = policy(collects("health.oxygen"), shares(DATA, "Mixpanel", refers=True))
    assert verdict(report, EMAIL) == verdict(report, EMAIL, "Mixpanel") == "omitted"


def test_the_graph_holds_practices_and_the_policys_own_edges():
    said = shares("activity", "Mixpanel"), shares(DATA, refers=True)
    graph = policy(*said, examples=[("activity", "identifier.ip_address")]).graph()
    assert set(graph.edges(data="relation")) >= {
        ("recipient:Mixpanel", "activity", "practice"),
        ("activity", "identifier.ip_address", "includes"),
        ("listed information", "activity", "includes"),
        ("device", "identifier.device", "covers"),
    }
    assert len(nx.parse_graphml("".join(nx.generate_graphml(graph))).edges) == len(graph.edges)
