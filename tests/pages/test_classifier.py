import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import policycheck
from policycheck import InputError, classify_page
from policycheck.catalog import load_catalog
from policycheck.catalog.text.pages import Technical
from policycheck.linear import LinearModel
from policycheck.pages import Classifier, Record
from policycheck.pages.addresses import split_addresses
from policycheck.pages.weights import SHIPPED, shipped

TECHNICAL = load_catalog().entries("pages/technical", Technical)


@pytest.mark.parametrize(
    ("url", "category", "word"),
    [
        ("https://www.example.org/conditions/diabetes/insulin", "health", "diabetes"),
        ("http://www.northshorecancercare.com/", "health", "cancer"),
        ("https://www.example.com/health/", "health", "health"),
        ("https://example.org/search?q=hiv%20test", "health", "hiv"),
        ("http://firstbaptistofspringfield.org", "religion", "baptist"),
        ("https://example.com/ramadan-timetable", "religion", "ramadan"),
        ("https://example.com/2026/senate-election-results", "politics", "election"),
        ("https://example.com/groups/lesbian-book-club", "sexual_orientation", "lesbian"),
        ("https://example.org/african-american-heritage", "ethnicity", "african"),
    ],
)
def test_an_address_alone_gives_category_and_words(url, category, word):
    result = classify_page(url=url)
    assert result.category == category
    assert word in result.words


@pytest.mark.parametrize(
    ("title", "category"),
    [
        ("New drug slows Parkinson's disease in trial", "health"),
        ("Bishops gather to pray for the new pope", "religion"),
        ("Democrats and Republicans clash over the budget", "politics"),
        ("Gay couples celebrate ten years of marriage equality", "sexual_orientation"),
        ("Latino and Black families talk about racism", "ethnicity"),
        ("Ten quick pasta dinners", "non_sensitive"),
        ("A small file manager with tabs and a black theme", "non_sensitive"),
        ("Keeps an eye on your battery health and temperature", "non_sensitive"),
        ("Der Zug nach Berlin hat heute Verspätung", "non_sensitive"),
    ],
)
def test_text_counts_as_title_or_body(title, category):
    assert classify_page(title=title).category == category
    assert classify_page(text=title.upper()).category == category


@pytest.mark.parametrize(
    "url",
    [
        "/healthcheck",
        "/health",
        "https://api.example.com/health",
        "https://example.com/health-check?full=1",
        "http://localhost:8080/actuator/health/liveness",
        "https://example.com/healthz",
        "http://10.0.0.1:9200/_cluster/health",
        "https://example.com/api/v2/users/42",
        "https://cdn.example.com/static/js/polyfills.3f9a1c.js",
        "https://www.youtube.com/watch?v=xQzGayKpLwRvb",
        "https://example.com/privacy-policy",
        "https://example.com/api/poll",
        "https://www.essex.ac.uk/",
        "https://www.wikipedia.org/",
        "https://www.bbc.co.uk/news",
    ],
)
def test_technical_addresses_are_not_sensitive(url):
    assert classify_page(url=url).category == "non_sensitive"


@pytest.mark.parametrize("rule", TECHNICAL, ids=lambda rule: rule.example)
def test_each_technical_rule_removes_its_example(rule):
    assert rule.cue not in Classifier().inputs.urls([Record(rule.example)])[0]
    assert classify_page(url=rule.example).category == "non_sensitive"


def test_pages_of_one_domain_differ():
    news = "https://www.example.com/news/"
    assert classify_page(f"{news}chemotherapy-side-effects").category == "health"
    assert classify_page(f"{news}football-scores").category == "non_sensitive"


def test_text_decides_where_the_address_says_nothing():
    text = "Chemotherapy for breast cancer: what patients should ask their doctor. " * 20
    result = classify_page("https://example.com/a/1234", "Article", text)
    assert (result.category, result.probability > 0.9) == ("health", True)


def test_nothing_known_is_not_sensitive():
    assert classify_page().category == classify_page("", " ", None).category == "non_sensitive"


def test_credentials_are_not_read():
    assert classify_page("https://cancer:diabetes@example.com/").category == "non_sensitive"


def test_other_values_than_strings_are_refused():
    with pytest.raises(InputError, match="title must be a string, not float"):
        policycheck.classify_page(title=float("nan"))


def test_run_together_words_are_split():
    hosts = ["stjohnslutheranchurch.org", "x.com/5d6cd204e4b09bbc9ef1"]
    church, identifier = split_addresses(hosts, shipped().dictionary)
    assert "lutheran church" in church
    assert identifier == "x com"


def test_the_dictionary_finds_each_of_its_words_and_no_other():
    dictionary = shipped().dictionary
    assert (dictionary.cost(dictionary.keys) == dictionary.costs).all()
    assert (dictionary.cost(~dictionary.keys) > 255).all()


_TEXTS = st.text(max_size=30) | st.sampled_from(["", "gaychurch.org/%ff", "İ cancer", "\ud800"])


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.builds(Record, _TEXTS, _TEXTS, _TEXTS), max_size=5))
def test_a_page_gets_the_same_answer_in_any_batch(records):
    classifier = Classifier()
    together = classifier.classify_many(records)
    assert together == [classifier.classify_many([record])[0] for record in records]
    assert all(0 <= result.probability <= 1 for result in together)


def test_another_model_is_refused(tmp_path):
    model = LinearModel.load(SHIPPED)
    LinearModel(model.vocabulary, model.labels, model.weights, model.bias).save(tmp_path / "m.npz")
    with pytest.raises(InputError, match="not a page classifier"):
        Classifier(tmp_path / "m.npz")
