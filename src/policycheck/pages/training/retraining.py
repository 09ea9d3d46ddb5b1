"""Fits a classifier to a user's training set."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from policycheck.catalog import Catalog
from policycheck.errors import InputError
from policycheck.linear import FeatureSpec, LinearModel
from policycheck.linear.features import Floats
from policycheck.linear.fit import fit_classes, learn_vocabulary
from policycheck.linear.table import Indices
from policycheck.model.pages import LEARNT
from policycheck.pages.addresses import split_addresses
from policycheck.pages.classifier import Classifier
from policycheck.pages.inputs import Inputs, Record
from policycheck.pages.training.calibration import balancing_gains, calibrated
from policycheck.pages.training.training_set import Example
from policycheck.pages.weights import URL_FEATURES, Weights, shipped

_MOST_FEATURES = 200_000
_NEVER = -30.0
"""The score of a category that has no example."""


def retrain(examples: Sequence[Example], catalog: Catalog) -> Weights:
    """Fit to the training split, and calibrate on the validation split.

    Where no example has a title or description, the shipped model for text is kept.
    """
    inputs, base = catalog.view(Inputs), shipped()

    def addresses(records: Sequence[Record]) -> list[str]:
        return split_addresses(inputs.urls(records), base.dictionary)

    url, url_gains = _fit(examples, addresses, URL_FEATURES)
    weights = replace(base, url=url, url_gains=url_gains)
    if described := [one for one in examples if one.page.title or one.page.text]:
        text, text_gains = _fit(described, inputs.texts, FeatureSpec(words=2))
        weights = replace(weights, text=text, text_gains=text_gains)
    return weights


def recalls(classifier: Classifier, examples: Sequence[Example]) -> tuple[dict[str, float], float]:
    """Return each category's recall, and the balanced accuracy of "sensitive or not"."""
    batches = classifier.batches([one.page for one in examples])
    found, true = np.concatenate([batch.categories for batch in batches]), _classes(examples)
    by_category = {LEARNT[c]: float(np.mean(found[true == c] == c)) for c in np.unique(true)}
    sides = [np.mean((found > 0)[(true > 0) == side] == side) for side in np.unique(true > 0)]
    return by_category, float(np.mean(sides))


def _fit(
    examples: Sequence[Example], read: Callable[[Sequence[Record]], list[str]], spec: FeatureSpec
) -> tuple[LinearModel, Floats]:
    train = [one for one in examples if one.split == "train"]
    classes = _classes(train)
    if classes.all() or not classes.any():
        raise InputError("the training split needs both sensitive and non-sensitive pages")
    texts = read([one.page for one in train])
    vocabulary = learn_vocabulary(texts, spec, limit=_MOST_FEATURES)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        estimator = LogisticRegression(C=10, max_iter=200)
        model = fit_classes(vocabulary, texts, [one.category for one in train], estimator)
    model = _with_all_categories(model)
    seen = {one.category for one in train}
    if held := [one for one in examples if one.split == "validation" and one.category in seen]:
        model = calibrated(model, model.scores(read([one.page for one in held])), _classes(held))
    return model, balancing_gains(classes)


def _with_all_categories(model: LinearModel) -> LinearModel:
    columns = [list(map(str, LEARNT)).index(label) for label in model.labels]
    weights = np.zeros((len(model.weights), len(LEARNT)), np.float32)
    bias = np.full(len(LEARNT), _NEVER, np.float32)
    weights[:, columns], bias[columns] = model.weights, model.bias
    return LinearModel(model.vocabulary, LEARNT, weights, bias)


def _classes(examples: Sequence[Example]) -> Indices:
    return np.array([LEARNT.index(one.category) for one in examples], np.intp)
