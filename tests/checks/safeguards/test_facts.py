import pytest

from policycheck.catalog import load_catalog
from policycheck.catalog.safeguards import AccessRule, Switches
from policycheck.catalog.sdks import Sdks
from policycheck.catalog.text.explain import ExplainRules
from tests.checks.builders import policy

CATALOG = load_catalog()
FACTS = CATALOG.view(ExplainRules).facts


@pytest.mark.parametrize("rule", FACTS.values(), ids=FACTS)
def test_each_fact_is_read_from_its_examples_and_not_from_its_near_misses(rule):
    assert rule.examples
    assert rule.near_misses
    texts = (*rule.examples, *rule.near_misses)
    stating = [text for text in texts if policy(text).explanation.facts[rule.id]]
    assert stating == list(rule.examples)


@pytest.mark.parametrize("rule", CATALOG.entries("permissions", AccessRule), ids=lambda r: r.id)
def test_the_offered_sentence_explains_the_access(rule):
    assert policy(rule.sentence).explanation.facts[rule.id]


def test_switches_name_known_sdks():
    named = {sdk for rule in CATALOG.view(Switches).rules for sdk in rule.sdks}
    assert named <= CATALOG.view(Sdks).by_name.keys()
