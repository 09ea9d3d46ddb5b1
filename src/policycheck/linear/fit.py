"""Fits a `LinearModel` with scikit-learn."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.base import clone
from sklearn.svm import LinearSVC

from policycheck.errors import InputError
from policycheck.linear.features import FeatureSpec, Vocabulary, Words, batches
from policycheck.linear.model import LinearModel
from policycheck.linear.table import Keys


def learn_vocabulary(
    texts: Sequence[str], spec: FeatureSpec, min_texts: int = 2, limit: int | None = None
) -> Vocabulary:
    """Keep the features that at least `min_texts` texts have: at most the `limit` commonest."""
    present = np.concatenate([_once_per_text(words, spec) for words in batches(texts)])
    keys, counts = np.unique(present, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[:limit]
    kept = np.sort(commonest[counts[commonest] >= min_texts])
    if not len(kept):
        raise InputError(f"too little training text: no word occurs in {min_texts} examples")
    idf = np.log((1 + len(texts)) / (1 + counts[kept])) + 1
    return Vocabulary(spec, keys[kept], idf.astype(np.float32))


def _once_per_text(words: Words, spec: FeatureSpec) -> Keys:
    keys, first_word, _ = words.occurrences(spec)
    rows = words.rows[first_word]
    order = np.lexsort((rows, keys))
    keys, rows = keys[order], rows[order]
    first = np.ones(len(keys), bool)
    first[1:] = (keys[1:] != keys[:-1]) | (rows[1:] != rows[:-1])
    return keys[first]


def matrix(vocabulary: Vocabulary, texts: Sequence[str]) -> sparse.csr_matrix:
    """Return texts by features, for any scikit-learn estimator."""
    parts = []
    for words in batches(texts):
        rows, columns, values, _ = vocabulary.entries(words)
        shape = len(words.texts), len(vocabulary.keys)
        parts.append(sparse.csr_matrix((values, (rows, columns)), shape))
    return sparse.vstack(parts, "csr")


def fit_classes(
    vocabulary: Vocabulary,
    texts: Sequence[str],
    classes: Sequence[str],
    estimator: Any = None,
    sample_weight: NDArray[Any] | None = None,
) -> LinearModel:
    """Fit one class for each text. The model's highest score marks the class.

    `estimator` is any linear scikit-learn classifier; the default is a linear SVM.
    """
    fitted = LinearSVC(random_state=0) if estimator is None else clone(estimator)
    fitted.fit(matrix(vocabulary, texts), classes, sample_weight=sample_weight)
    weights, bias = fitted.coef_, fitted.intercept_
    if len(fitted.classes_) == 2:
        weights, bias = np.vstack((-weights, weights)) / 2, np.hstack((-bias, bias)) / 2
    labels = tuple(map(str, fitted.classes_))
    by_feature = np.ascontiguousarray(weights.T, np.float32)
    return LinearModel(vocabulary, labels, by_feature, bias.astype(np.float32))
