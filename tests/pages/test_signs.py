"""Sites and terms that show a category by themselves."""

import pickle

import pytest

import policycheck
from policycheck.catalog import load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.catalog.text.pages import Signs
from policycheck.model.pages import CATEGORIES, data_type_of
from policycheck.pages import Classifier, Record

RULES = load_catalog().entries("pages/signs", Signs)
SHOES = "Our running shoes come in all sizes and ship within two days. " * 40


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.category)
def test_every_sign_shows_its_category(rule):
    terms = (*rule.terms, *rule.in_addresses)
    records = [
        *(Record(f"https://www.{site}:443/account/login?next=cart") for site in rule.sites),
        *(Record(f"https://shop.example/{term.replace(' ', '-')}/step-2") for term in terms),
        *(Record(title=f"More about {term} this week") for term in rule.terms),
        *(Record(f"https://north-{name.replace(' ', '-')}.org/shop/cart") for name in rule.names),
    ]
    found = zip(records, Classifier().classify_many(records), strict=True)
    assert [r for r, one in found if one.category != rule.category or one.probability < 0.8] == []


@pytest.mark.parametrize(
    ("page", "category"),
    [
        ({"url": "https://example.com/pregnancy/week-by-week"}, "health"),
        ({"url": "https://example.com/shop/dna-test-kit"}, "health"),
        ({"url": "stmarkschurch.org/car-park", "text": SHOES}, "religion"),
        ({"url": "https://www.ohioteachersunion.org/"}, "trade_union"),
        ({"text": "Ask your shop steward about the strike ballot. " * 5 + SHOES}, "trade_union"),
        ({"text": f"{SHOES} A trade union once bought a pair."}, "non_sensitive"),
        ({"url": "https://bank.example/credit-union-membership"}, "non_sensitive"),
        ({"url": "https://shop.example/login?from=betterhelp.com"}, "non_sensitive"),
        ({"url": "https://www.chase.com/personal/checking"}, "non_sensitive"),
        ({"url": "https://www.churchs.com/menu"}, "non_sensitive"),
        ({"url": "https://www.amazon.com/pregnancy-test/dp/1"}, "health"),
        ({"url": "https://www.youtube.com/results?search_query=gay+wedding"}, "sexual_orientation"),
        ({"url": "https://tuc.org.uk.shop.example/cart"}, "non_sensitive"),
    ],
)
def test_a_sign_counts_where_it_is_the_subject(page, category):
    found = policycheck.classify_page(**page)
    assert (found.category, found.probability > 0.5) == (category, True)


def test_the_sign_is_the_first_deciding_word():
    assert policycheck.classify_page(url="https://join.unison.org.uk/").words == ("unison.org.uk",)


def test_a_term_does_not_run_from_one_page_into_the_next():
    first, second = Classifier().classify_many([Record(title="Fair trade"), Record(title="Union")])
    assert "trade_union" not in (first.category, second.category)


def test_a_classifier_can_be_sent_to_a_worker():
    sent = pickle.loads(pickle.dumps(Classifier()))
    assert sent.classify(url="https://tuc.org.uk/").category == "trade_union"


def test_each_category_reveals_a_special_type():
    ontology = load_catalog().view(Ontology)
    assert all(ontology.is_special(data_type_of(category)) for category in CATEGORIES[1:])
