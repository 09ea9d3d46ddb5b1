import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from policycheck import InputError
from policycheck.linear import FeatureSpec, LinearModel
from policycheck.linear.fit import fit_classes, learn_vocabulary, matrix
from policycheck.linear.table import KeyTable

TEXTS = [
    "We share your location with partners.",
    "We share, and share again, your e-mail address.",
    "We keep your location for a year.",
    "We keep logs; İstanbul café logs too.",
    "Write to us at the address below.",
    "Write to our office.",
]
CLASSES = ["share", "share", "keep", "keep", "write", "write"]
EVERYTHING = FeatureSpec(words=3, stem=4, opening=True)


@pytest.fixture(scope="module")
def model():
    return fit_classes(learn_vocabulary(TEXTS, EVERYTHING, 1), TEXTS, CLASSES)


def test_features_equal_scikit_learns():
    texts = ["we do not share it", "we share it and share it", "it is not a café", "we do"]
    ours = matrix(learn_vocabulary(texts, FeatureSpec(words=3), 1), texts)
    theirs = TfidfVectorizer(
        sublinear_tf=True, ngram_range=(1, 3), token_pattern=r"[^\W_]+"
    ).fit_transform(texts)
    assert ours.shape == theirs.shape
    assert np.allclose((ours @ ours.T).toarray(), (theirs @ theirs.T).toarray(), atol=1e-6)


def test_the_key_table_finds_what_a_search_finds():
    keys = np.unique(np.random.default_rng(0).integers(0, 2**64, 50_000, np.uint64))
    found, known = KeyTable(keys[::2]).find(keys)
    assert (known == (np.arange(len(keys)) % 2 == 0)).all()
    assert (found[known] == np.arange(known.sum())).all()


def test_scores_equal_the_estimators(model):
    features = matrix(model.vocabulary, TEXTS)
    expected = LinearSVC(random_state=0).fit(features, CLASSES).decision_function(features)
    assert np.allclose(model.scores(TEXTS), expected, atol=1e-5)


def test_two_classes():
    vocabulary = learn_vocabulary(TEXTS, FeatureSpec(), 1)
    two = fit_classes(vocabulary, TEXTS[:4], CLASSES[:4])
    assert [two.labels[i] for i in two.scores(TEXTS[:4]).argmax(1)] == CLASSES[:4]


def test_deciding_words(model):
    scored = model.explain(["İ think we SHARE things", "", "zzz"])
    assert [spans[:1] for spans in scored.deciding_spans("share")] == [[(11, 16)], [], []]


def test_batches_do_not_change_scores(model):
    assert np.allclose(model.scores(TEXTS * 1000), np.tile(model.scores(TEXTS), (1000, 1)))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text() | st.sampled_from(TEXTS), max_size=4))
def test_words_account_for_the_whole_score(model, texts):
    scored = model.explain(texts)
    totals = np.bincount(scored.words.rows, scored.contributions("keep"), len(texts))
    assert np.allclose(totals + model.bias[0], scored.scores[:, 0], atol=1e-5)
    assert len(scored.deciding_spans("keep")) == len(texts)


def test_saved_model_scores_alike(model, tmp_path):
    model.save(tmp_path / "model")
    loaded = LinearModel.load(tmp_path / "model")
    assert loaded.labels == model.labels
    assert np.allclose(loaded.scores(TEXTS), model.scores(TEXTS), atol=1e-3)


@pytest.mark.parametrize("content", [b"", b"not a model", b"PK\x03\x04cut short"])
def test_other_files_are_refused(tmp_path, content):
    (tmp_path / "model.npz").write_bytes(content)
    with pytest.raises(InputError, match="not a model"):
        LinearModel.load(tmp_path / "model.npz")


def test_pickled_arrays_are_refused(tmp_path):
    np.savez(tmp_path / "model.npz", header=np.array([{}], object))
    with pytest.raises(InputError, match="not a model"):
        LinearModel.load(tmp_path / "model.npz")
