"""What the reader records of a sentence, beyond verdicts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policycheck.catalog import load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.catalog.sdks import Sdks
from policycheck.model.base import Gap
from policycheck.model.document import Block, Document
from policycheck.model.policy import Parties
from policycheck.policy.extract.periods import retention_days
from policycheck.policy.extract.text.vocabulary import Vocabulary
from policycheck.policy.reader import analyse, extract
from tests.policy.extract.support import read

TYPES = load_catalog().view(Ontology).types.values()


def paragraphs(*texts):
    return Document(sources=(), blocks=tuple(Block(kind="paragraph", text=text) for text in texts))


@pytest.mark.parametrize("entry", TYPES, ids=lambda entry: entry.id)
def test_every_label_reads_back_as_its_own_type(entry):
    collected = read(f"We collect your {entry.label}.")
    assert {(p.data_type, p.unspecified) for p in collected.practices} == {(entry.id, False)}
    assert collected.verdict(entry.id) == "clear"
    shared = read(f"We share your {entry.label} with Google AdMob for advertising.")
    assert shared.verdict(entry.id, "third", "Google AdMob") == "clear"
    assert read(f"We do not collect your {entry.label}.").verdict(entry.id) == "denied"


def test_every_sdk_name_reads_back_as_that_sdk():
    names = list(load_catalog().view(Sdks).by_name)
    for name in names:
        report = extract(
            paragraphs(f"We share your IMEI with {name} for analytics."), load_catalog()
        )
        assert report.verdict("identifier.device.imei", "third", name) == "clear", name


def test_a_practice_has_its_parties_purposes_and_choice():
    text = "With your consent, we share your precise location with AdMob to show you ads."
    (practice,) = (p for p in read(text).practices if p.party == "third")
    assert (practice.data_type, practice.action) == ("location.precise", "share")
    assert (practice.party, practice.recipient, practice.recipient_form) == (
        "third",
        "AdMob",
        "name",
    )
    assert (practice.purposes, practice.choice) == (("advertising",), "consent")


def test_kinds_share_one_head_word():
    (practice,) = read("We share your IMEI with advertising and analytics partners.").practices
    assert practice.recipient_kinds == ("advertising", "analytics")


def test_unspecified_information_is_marked_and_its_denial_covers_every_type():
    (shared,) = read("We send information to Mixpanel.").practices
    assert (shared.data_type, shared.unspecified, shared.denied) == ("personal", True, False)
    report = read("We collect no data.")
    assert {report.verdict(entry.id) for entry in TYPES} == {"denied"}


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("for 24 months", 730),
        ("for six months", 180),
        ("after thirty (30) days", 30),
        ("for a year, or 90 days in backups", 365),
        ("for twenty-four hours", 1),
        ("if you are under 13 years of age", None),
        ("in the past twelve (12) months", None),
        ("once a year", None),
    ],
)
def test_retention_periods(text, days):
    assert retention_days(text) == days


def test_retention_comes_from_the_sentence_or_the_row():
    (kept,) = read("We keep your IP address for 14 days.").practices
    assert (kept.action, kept.retention_days) == ("retain", 14)
    table = "| Data we collect | Kept for |\n|---|---|\n| Email | 2 years |\n| IMEI | 30 days |"
    periods = {(p.data_type.rpartition(".")[2], p.retention_days) for p in read(table).practices}
    assert periods == {("email", 730), ("imei", 30)}


def test_a_contradiction_has_both_sentences():
    report = read("We never collect your location. We like maps. We record your GPS position.")
    (found,) = report.contradictions
    assert (found.data_type, found.party) == ("location.precise", "first")
    assert (found.denying, found.affirming) == (0, 2)


def test_an_exception_is_no_contradiction():
    assert not read("We collect no personal data except your email address.").contradictions


def test_sentences_keep_their_place():
    report = read("# Policy\n\n## Data\n\nHello there. We collect:\n\n- your name\n")
    item = report.sentences[-1]
    assert (item.text, item.kind, item.headings, item.line) == (
        "your name",
        "item",
        ("Policy", "Data"),
        7,
    )
    assert report.sentences[item.parent].text == "We collect:"
    assert report.sentences[2].block == report.sentences[3].block != item.block


@pytest.mark.parametrize(
    "sentences",
    [
        [
            "Acme Inc. collects data, e.g. your name (and age, etc.) in the U.S. today.",
            "It is safe.",
        ],
        ["We value privacy.", '"Ride Data" means your route.'],
        ["3. We collect your name.", "we also store it."],
    ],
)
def test_sentence_boundaries(sentences):
    report = extract(paragraphs(" ".join(sentences)), load_catalog())
    assert [sentence.text for sentence in report.sentences] == sentences


@pytest.mark.parametrize(
    "text", ["We don’t collect your e‑mail address.", "WE DON'T COLLECT YOUR EMAIL."]
)
def test_typography_does_not_matter(text):
    assert read(text).verdict("personal.contact.email") == "denied"


def test_an_unread_document_keeps_its_gap():
    gap = Gap(kind="language", message="the policy is in German")
    report = analyse(Document(sources=(), blocks=(), gaps=(gap,)), load_catalog())
    assert (report.sentences, report.practices, report.gaps) == ((), (), (gap,))


def test_one_huge_sentence_is_read_to_its_end():
    text = "We collect " + "your name, which we use when you agree, " * 400 + "and your IMEI."
    report = extract(paragraphs(text, "(" * 5000), load_catalog())
    assert report.verdict("identifier.device.imei") == "clear"


PHRASES = [found[0] for found in load_catalog().view(Vocabulary).phrases.values() if found]
TEXTS = st.lists(st.sampled_from([*PHRASES[-420:], "Acme", '"', "?", "we", "not"]), max_size=14)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["heading", "paragraph", "item"]), TEXTS), max_size=4))
def test_any_words_give_a_sound_and_repeatable_report(parts):
    blocks = tuple(
        Block(kind=kind, text=" ".join(words), parent=index - 1 if index else None)
        for index, (kind, words) in enumerate(parts)
    )
    report = extract(Document(sources=(), blocks=blocks), load_catalog())
    assert report == extract(Document(sources=(), blocks=blocks), load_catalog())
    for practice in report.practices:
        assert practice.sentence < len(report.sentences)
        assert practice.data_type in load_catalog().view(Ontology).types


@pytest.mark.parametrize(
    ("text", "periods"),
    [
        ("We keep your weight for 30 days and your purchases for 7 years.", [30, 2555]),
        ("We keep your weight for a fortnight, and your name indefinitely.", [14, None]),
        ("We keep your weight and name for one hundred and eighty days.", [180, 180]),
        ("We do not keep your weight for more than half a year.", [180]),
        ("Our retention period is 6 months.", [180]),
    ],
)
def test_each_type_has_its_own_period(text, periods):
    practices = read(text).practices
    assert [(p.action, p.denied, p.retention_days) for p in practices] == [
        ("retain", False, days) for days in periods
    ]


def test_the_graph_holds_choices_and_periods():
    graph = read("With your consent, we keep your weight for 2 weeks. We log your name.").graph()
    edges = [edge for *_, edge in graph.edges(data=True) if edge["relation"] == "practice"]
    assert [(edge.get("choice"), edge.get("retention_days")) for edge in edges] == [
        ("consent", 14),
        (None, None),
    ]


def test_each_sentence_of_a_wrapped_paragraph_has_its_own_line():
    text = "We collect your name and we keep it for as long as you have\nan account. We log it.\n"
    assert [sentence.line for sentence in read(text).sentences] == [1, 2]


@pytest.mark.parametrize(
    "text",
    [
        "What Data We Collect",
        "8. Who Your Personal Data May Be Shared With",
        "This policy describes the information that we collect.",
    ],
)
def test_titles_and_sentences_about_the_policy_give_no_practice(text):
    assert read(text).practices == ()


def test_data_sent_to_the_users_phone_is_a_practice():
    (practice,) = read("We send your heart rate to your phone.").practices
    assert (practice.data_type, practice.party) == ("health.heart_rate", "first")


def test_a_chains_names_beat_the_vocabulary():
    text = "Acme shares your weight with Beta Health."
    parties = Parties(own=("Acme",), others=("Beta Health Ltd",))
    practices = extract(paragraphs(text), load_catalog(), parties).practices
    assert {(p.data_type, p.recipient) for p in practices if p.party == "third"} == {
        ("health.weight", "Beta Health Ltd")
    }


def test_wording_and_companies_that_the_vocabulary_lacks_are_found():
    report = read("We collect your cholesterol. We send your IMEI to Quorvex.")
    assert any(practice.data_type.startswith("health") for practice in report.practices)
    assert report.verdict("identifier.device.imei", "third", "Quorvex") == "clear"
