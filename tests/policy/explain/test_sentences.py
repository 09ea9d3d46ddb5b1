"""The short version, topics, categories, vagueness and the digest."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policycheck.catalog import load_catalog
from policycheck.linear import Words
from policycheck.model.policy import Practice, Sentence
from policycheck.policy.explain import annotate
from policycheck.policy.explain.classifier import Classified
from policycheck.policy.report import PolicyReport


def marked(report, marks, sentence, reason):
    text = report.sentences[sentence].text
    spans = (s for m in marks if (m.sentence, m.reason) == (sentence, reason) for s in m.spans)
    return [text[start:end] for start, end in spans]


def test_short_version_drops_chatter_and_keeps_structure(policy, index):
    short = policy.explanation.short_version
    dropped = [s.text for i, s in enumerate(policy.sentences) if i not in short.sentences]
    assert dropped[0].startswith("Thank you")
    assert dropped[-2:] == ["Trademarks", "All logos belong to their owners."]
    assert {index("What we collect"), index("the following:")} <= set(short.sentences)
    assert short.full_words - short.words == len(" ".join(dropped).split())


@pytest.mark.parametrize("parent", [None, 0])
@pytest.mark.parametrize("implied", [True, False])
def test_short_version_keeps_whatever_a_practice_rests_on(parent, implied):
    sentences = (Sentence(text="Hello", kind="heading"), Sentence(text="Thanks.", parent=parent))
    practice = Practice(
        data_type="location", action="collect", party="first", sentence=1, implied=implied
    )
    report = annotate(PolicyReport(sentences=sentences, practices=(practice,)), load_catalog())
    assert 1 in report.explanation.short_version.sentences
    assert report.sentences[1].sensitive == (parent is not None or not implied)


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("We record your phone number when you sign up.", "collection"),
        ("We use this information to improve the app.", "use"),
        ("We disclose your data to advertisers.", "sharing"),
        ("You can ask us to erase your data.", "control"),
        ("We retain logs for ninety days.", "retention"),
        ("We protect your data with encryption.", "security"),
        ("The app is not for children under 13.", "audiences"),
        ("We may revise this policy.", "changes"),
        ("Questions about privacy can be sent to help@example.com.", "contact"),
    ],
)
def test_categories_of_a_lone_sentence(read, text, category):
    assert category in read(text).sentences[0].categories


@pytest.mark.parametrize(
    ("text", "topic", "word"),
    [
        ("Your blood pressure is shown in a chart.", "information", "pressure"),
        ("We collect data when you register.", "collection", "collect"),
        ("We disclose data to insurers.", "sharing", "disclose"),
        ("You can withdraw your consent.", "permission", "consent"),
        ("The site sets cookies.", "technology", "cookies"),
    ],
)
def test_topics_and_the_words_that_decided_them(read, text, topic, word):
    report = read(text)
    assert topic in report.sentences[0].topics
    assert word in marked(report, report.explanation.deciding_words, 0, topic)


def test_vague_words_are_marked_by_kind(policy, index):
    vague, marks = index("sometimes"), policy.explanation.vague_words
    assert marked(policy, marks, vague, "hedge") == ["may"]
    assert marked(policy, marks, vague, "quantity") == ["certain", "other"]
    assert marked(policy, marks, vague, "condition") == ["appropriate"]
    assert marked(policy, marks, vague, "generalisation") == ["sometimes", "third parties"]
    sharing = next(one for one in policy.explanation.vagueness if one.category == "sharing")
    assert sharing.sentences[0] == vague


def test_vagueness_rises_with_vague_words(read):
    report = read(
        "We keep your email address for 30 days. We may keep your email address for a while. "
        "We might generally keep certain information for as long as reasonably necessary."
    )
    exact, hedged, vague = (sentence.vagueness for sentence in report.sentences)
    assert 0 <= exact < 0.1 < hedged < 0.6 < vague <= 1


def test_a_month_and_a_permission_are_no_hedges(read):
    report = read("Since May 2018 you may delete your data at any time.")
    assert report.explanation.vague_words == ()


def test_digest(policy, index):
    rows = {row.group: row for row in policy.explanation.digest}
    assert [(s.text, s.sentence) for s in rows["personal"].retention] == [("2 years", index("2 y"))]
    assert [s.text for s in rows["identifier"].purposes] == ["advertising"]
    assert [s.text for s in rows["identifier"].recipients] == ["Google AdMob"]
    assert [s.text for s in rows["health"].data] == ["heart rate"]
    assert [s.text for s in rows["health"].denials] == ["heart rate not shared"]


def test_the_digest_leads_with_what_is_specific(read):
    (row,) = read(
        "We collect your location. We collect your precise location. "
        "We share your location with third parties. We share your location with Mixpanel."
    ).explanation.digest
    assert [s.text for s in row.data] == ["precise location"]
    assert [s.text for s in row.recipients] == ["Mixpanel", "third parties"]


def test_the_digest_names_home_maps(read):
    rows = read("We store the floor plans that your vacuum makes.").explanation.digest
    assert "home maps" in [one.text for row in rows for one in row.data]


def test_the_digest_quotes_a_purpose_of_no_known_kind(read):
    report = read("We collect your body weight so that we can chart it, and nothing more.")
    assert [s.text for s in report.explanation.digest[0].purposes] == ["so that we can chart it"]


def test_short_version_keeps_what_the_label_rests_on(read):
    report = read("We will tell you in the app before this policy changes.")
    assert report.explanation.short_version.sentences == (0,)


def test_choices(policy, index):
    assert [(c.kind, c.sentence, c.data) for c in policy.explanation.choices] == [
        ("consent", index("With your consent"), ("precise location",)),
        ("opt_out", index("newsletter"), ()),
    ]


def test_a_policy_that_was_not_read_gets_no_label():
    assert annotate(PolicyReport(), load_catalog()).aspects == ()


def test_a_saved_report_opens_whole(policy):
    assert PolicyReport.model_validate_json(policy.model_dump_json()) == policy


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.text() | st.just("İ may share some cookies"), min_size=1, max_size=4))
def test_any_text_is_explained_within_bounds(texts):
    sentences = tuple(Sentence(text=text) for text in texts)
    report = annotate(PolicyReport(sentences=sentences), load_catalog())
    assert all(0 <= sentence.vagueness <= 1 for sentence in report.sentences)
    for mark in report.explanation.vague_words + report.explanation.deciding_words:
        assert all(0 <= start < end <= len(texts[mark.sentence]) for start, end in mark.spans)


def test_explaining_does_not_import_scikit_learn():
    code = "import sys, policycheck.policy.explain; sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_sentences_scores_do_not_depend_on_its_neighbours():
    texts = ["We keep logs.", "", "—", "No", "We share your location with advertisers."]

    def chances(some):
        return Classified(Words(some), ["paragraph"] * len(some)).category_chances

    alone = np.vstack([chances([text]) for text in texts])
    assert np.allclose(chances(texts), alone, atol=1e-5)
