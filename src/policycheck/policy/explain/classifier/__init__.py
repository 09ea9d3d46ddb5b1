"""Classifies sentences: sensitive or not, their categories and topics, and their vagueness.

A linear model scores all four. On the first two, a small network has a say as well.
`training/explain/fit.py` fits both.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from policycheck.linear import LinearModel, Words
from policycheck.linear.features import Floats
from policycheck.model.explanation import CATEGORIES, TOPICS, Mark
from policycheck.policy.explain.classifier.network import Network
from policycheck.policy.explain.phrases import PhraseFinder

WEIGHTS = Path(__file__).with_name("sentences.npz")
LABELS = (
    "sensitive",
    *(f"category.{name}" for name in CATEGORIES),
    *(f"topic.{name}" for name in TOPICS),
    "vagueness",
)

NETWORK_SHARE = np.array([0.8, *[0.5] * len(CATEGORIES)], np.float32)
"""Its say in each of the first labels."""

# The least probabilities.
_SENSITIVE = 0.5
_CATEGORY = 0.4
_BEST_CATEGORY = 0.2
_TOPIC = 0.26
_DECIDING_WORDS = 4
# They have weight, but marking them tells a reader nothing.
_FUNCTION_WORDS = (
    "(a|an|the|we|us|our|you|your|it|its|they|their|this|that|these|and|or|also|of|to|in|on|at"
    "|as|by|for|is|are|be|will|have|s)"
)


@cache
def _models() -> tuple[LinearModel, Network]:
    model = LinearModel.load(WEIGHTS)
    return model, Network(model.extras)


def sigmoid(scores: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(scores / 2)) / 2
    return chances


def blend(linear: Floats, network: Floats) -> Floats:
    shared, rest = np.split(linear, [len(NETWORK_SHARE)], axis=1)
    return np.hstack((shared + NETWORK_SHARE * (network - shared), rest))


def is_sensitive(chances: Floats) -> NDArray[np.bool_]:
    return chances[:, 0] > _SENSITIVE


def has_category(chances: Floats) -> NDArray[np.bool_]:
    """Each sentence's likely categories, or failing those its best, if that is plausible."""
    least: Floats = np.clip(chances.max(axis=1, keepdims=True), _BEST_CATEGORY, _CATEGORY)
    return chances >= least


def shapes(words: Words, kinds: Sequence[str]) -> Floats:
    """What the words do not show: each sentence's kind, last character and length."""
    kind = np.array(kinds, str)
    last = np.array([text[-1:] for text in words.texts], str)
    columns = [
        kind == "heading",
        kind == "item",
        last == ":",
        last == "?",
        (last == ".") | (last == ";"),
        [text.isupper() or text.istitle() for text in words.texts],
        *(words.counts < length for length in (4, 8, 16, 32)),
    ]
    return np.array(columns, np.float32).T


class Classified:
    """The classifier's view of a policy's sentences."""

    def __init__(self, words: Words, kinds: Sequence[str]) -> None:
        model, network = _models()
        self._scored = model.explain(words)
        shaped = shapes(words, kinds)
        linear = sigmoid(self._scored.scores + shaped @ model.extras["shapes"])
        chances = blend(linear, sigmoid(network.scores(words.texts, shaped)))
        self.sensitive: list[bool] = is_sensitive(chances).tolist()
        self.category_chances: Floats = chances[:, 1 : 1 + len(CATEGORIES)]
        self.topic_chances: Floats = chances[:, 1 + len(CATEGORIES) : -1]
        self.vagueness: Floats = chances[:, -1]

    def categories(self) -> list[tuple[str, ...]]:
        return _names(CATEGORIES, has_category(self.category_chances))

    def topics(self) -> list[tuple[str, ...]]:
        return _names(TOPICS, self.topic_chances > _TOPIC)

    def deciding_words(
        self, topics: Sequence[Sequence[str]], finder: PhraseFinder
    ) -> tuple[Mark, ...]:
        skip, _ = finder.words([_FUNCTION_WORDS])
        spans = {
            t: self._scored.deciding_spans(f"topic.{t}", _DECIDING_WORDS, skip) for t in TOPICS
        }
        return tuple(
            Mark(sentence=index, reason=topic, spans=tuple(sorted(spans[topic][index])))
            for index, names in enumerate(topics)
            for topic in names
        )


def _names(names: Sequence[str], chosen: NDArray[np.bool_]) -> list[tuple[str, ...]]:
    return [tuple(n for n, on in zip(names, row, strict=True) if on) for row in chosen.tolist()]
