import pytest

from policycheck.catalog import load_catalog
from policycheck.linear import Words
from policycheck.model.policy import Sentence
from policycheck.policy.explain.phrases import stem
from policycheck.policy.explain.polarity import read_phrases
from policycheck.policy.report import PolicyReport


def finds(phrase, *sentences, negated=None):
    report = PolicyReport(sentences=tuple(Sentence(text=text) for text in sentences))
    return (
        read_phrases(Words(sentences), report, load_catalog()).sentences([phrase], negated).tolist()
    )


@pytest.mark.parametrize(
    ("phrase", "sentence", "expected"),
    [
        ("delete your account", "Deleting Your Accounts", True),
        ("opt out", "An opt-out.", True),
        ("(can|may) (also|) delete", "You may delete it", True),
        ("(can|may) (also|) delete", "You can also delete it", True),
        ("(can|may) (also|) delete", "You can never delete it", False),
        ("(opt out|refuse) of", "Opt out of it", True),
        ("keep ... days", "We keep days", True),
        ("keep ... days", "keep a b c d e f g h days", True),
        ("keep ... days", "keep a b c d e f g h i days", False),
        ("NUMBER days", "for 30 days", True),
        ("NUMBER days", "for thirty days", True),
        ("NUMBER days", "for a number days", False),
        ("@ com", "me@example.com", True),
        ("@ com", "example.com", False),
        ("things", "the", False),
        ("use", "us", False),
    ],
)
def test_phrase(phrase, sentence, expected):
    assert finds(phrase, sentence) == [expected]


@pytest.mark.parametrize("phrase", ["keep days", "keep ... days"])
def test_a_match_stays_in_its_sentence(phrase):
    assert finds(phrase, "we keep", "days pass", "", "keep days") == [False, False, False, True]


@pytest.mark.parametrize(
    ("sentence", "negated"),
    [
        ("We share it.", False),
        ("We don’t sell, rent or share it.", True),
        ("We do not sell it, but share it.", False),
        ("If you do not object, we share it.", False),
    ],
)
def test_negation(sentence, negated):
    assert finds("share", sentence, negated=True) == [negated]
    assert finds("share", sentence, negated=False) == [not negated]


def test_a_verb_is_denied_where_the_reader_says_so(read):
    report = read("We will never:\n\n- share your location with advertisers\n")
    words = Words([sentence.text for sentence in report.sentences])
    found = read_phrases(words, report, load_catalog()).sentences(["share"], negated=True)
    assert found.tolist() == [False, True]


def test_endings():
    for forms in ("delete deletes deleted deletion", "use uses used using", "notify notified"):
        assert len({stem(word) for word in forms.split()}) == 1
