"""Makes a fitted model's scores into probabilities, and chooses where to decide."""

from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from policycheck.linear import LinearModel
from policycheck.linear.features import Floats
from policycheck.linear.table import Indices
from policycheck.model.pages import LEARNT
from policycheck.pages.classifier import by_category

_SENSITIVE = np.arange(len(LEARNT)) > 0


def calibrated(model: LinearModel, scores: Floats, classes: Indices) -> LinearModel:
    """Fit one scale, and one shift for the sensitive categories, to pages not trained on."""
    exact, sensitive = scores.astype(float), np.resize(_SENSITIVE, len(model.labels))

    def loss(values: Floats) -> float:
        chances = log_softmax(by_category(exact * values[0] + sensitive * values[1]), axis=1)
        # The penalty keeps a small set without errors from claiming certainty.
        penalty = (values[0] - 1) ** 2 + values[1] ** 2 / 4
        return float(penalty - chances[np.arange(len(classes)), classes].sum())

    scale, shift = minimize(loss, [1.0, 0.0], bounds=[(0.2, 5), (-5, 5)]).x
    bias = model.bias * scale + sensitive * shift
    return replace(model, weights=model.weights * float(scale), bias=bias.astype(np.float32))


def balancing_gains(classes: Indices) -> Floats:
    """With calibrated probabilities, these gains give the best balanced accuracy."""
    gain = (np.count_nonzero(classes == 0) + 1) / (np.count_nonzero(classes) + 1)
    return np.where(_SENSITIVE, gain, 1).astype(np.float32)
