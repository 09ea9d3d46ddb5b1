"""Fits the sentence classifier, and writes its weights into the package. Needs torch.

    python -m training.explain.fit DATA SCORES.npy [--measure]

`--measure` writes nothing: it fits without the sentences that are set aside, and scores those.
"""

import argparse
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from policycheck.linear import LinearModel, Words
from policycheck.linear.fit import learn_vocabulary
from policycheck.model.explanation import CATEGORIES, TOPICS
from policycheck.policy.explain.classifier import (
    LABELS,
    WEIGHTS,
    blend,
    has_category,
    is_sensitive,
    shapes,
    sigmoid,
)
from policycheck.policy.explain.classifier.network import Network
from training.explain import corpus, student
from training.explain.features import SHAPE_SCALE, SPEC, features

# For the sensitive column, the categories, and the topics with vagueness.
_SPANS = (1, len(CATEGORIES), len(TOPICS) + 1)
TRUST = np.repeat([15, 2, 0.3], _SPANS)
"""How many labels the teacher's score counts for."""
STRENGTH = np.repeat([12, 20, 10], _SPANS)
"""The inverse of the regularisation."""


def soft_targets(examples: corpus.Examples, teacher: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Blend the labels with the teacher's scores. Return targets and their weights."""
    targets = (examples.sums + TRUST * teacher) / (examples.counts + TRUST)
    return targets, np.sqrt(examples.counts + 0.3)


def fit_column(
    rows: sparse.csr_matrix, targets: np.ndarray, weights: np.ndarray, strength: float
) -> LogisticRegression:
    """Fit probabilities: each sentence is a positive and a negative, weighted by its target."""
    both = np.concatenate((targets * weights, (1 - targets) * weights))
    estimator = LogisticRegression(C=strength, tol=1e-6, max_iter=300, solver="newton-cg")
    return estimator.fit(sparse.vstack((rows, rows)), np.repeat([1, 0], len(targets)), both)


def fit(examples: corpus.Examples, teacher: np.ndarray) -> LinearModel:
    framed = corpus.framed_terms()
    lines = examples.lines + framed.lines
    targets, weights = soft_targets(examples, teacher)
    targets, weights = np.vstack((targets, framed.sums)), np.vstack((weights, framed.counts))
    vocabulary = learn_vocabulary([line.text for line in lines], SPEC)
    rows = features(vocabulary, lines)
    fitted = [
        fit_column(rows, targets[:, column], weights[:, column], STRENGTH[column])
        for column in range(len(LABELS))
    ]
    coefficients = np.vstack([one.coef_ for one in fitted]).T.astype(np.float32)
    bias = np.hstack([one.intercept_ for one in fitted]).astype(np.float32)
    of_words, of_shapes = np.split(coefficients, [len(vocabulary.keys)])
    network = student.fit(examples.lines, *soft_targets(examples, teacher))
    extras = {"shapes": of_shapes * SHAPE_SCALE, **network}
    return LinearModel(vocabulary, LABELS, of_words, bias, extras)


def measure(examples: corpus.Examples, teacher: np.ndarray) -> None:
    aside = examples.aside
    model = fit(examples.among(~aside), teacher[~aside])
    lines, sums, counts = examples.among(aside)
    words = Words([line.text for line in lines])
    shaped = shapes(words, [line.kind for line in lines])
    linear = sigmoid(model.scores(words.texts) + shaped @ model.extras["shapes"])
    network = sigmoid(Network(model.extras).scores(words.texts, shaped))
    views = {"Teacher": teacher[aside], "Linear model": linear, "Network": network}
    for name, chances in (views | {"Both": blend(linear, network)}).items():
        found = np.column_stack(
            (is_sensitive(chances), has_category(chances[:, corpus.CATEGORY_COLUMNS]))
        )
        sensitive, categories = (
            2
            * (found[:, at] * sums[:, at]).sum()
            / (found[:, at] * counts[:, at] + sums[:, at]).sum()
            for at in (corpus.SENSITIVE, corpus.CATEGORY_COLUMNS)
        )
        print(f"{name:14} F1: sensitive {sensitive:.3f}, categories {categories:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("scores", type=Path, help="written by training.explain.teacher")
    parser.add_argument("--measure", action="store_true")
    args = parser.parse_args()
    examples, teacher = corpus.training_examples(args.data), np.load(args.scores)
    if args.measure:
        measure(examples, teacher)
    else:
        fit(examples, teacher).save(WEIGHTS)


if __name__ == "__main__":
    main()
