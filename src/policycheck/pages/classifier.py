"""Scores pages, a batch at a time."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from policycheck.catalog import Catalog, load_catalog
from policycheck.errors import InputError
from policycheck.linear import Scored
from policycheck.linear.features import Floats
from policycheck.linear.table import Indices
from policycheck.model.pages import CATEGORIES, LEARNT, PageClass
from policycheck.pages.addresses import AddressWords
from policycheck.pages.inputs import ANCHOR, LONGEST_TEXT, Inputs, Record
from policycheck.pages.signs import FoundSigns, sign_finder
from policycheck.pages.weights import Weights, shipped

_BATCH_CHARACTERS = 150_000
_URL_WORTH = 2.5
"""Beside a text, an address counts as much as this many words."""
_GENERAL_SITE = 2.0
"""How much an address on a general site lowers the log odds of the sensitive categories."""
_MOST_WORDS = 5
_NO_WORDS = (ANCHOR, "www")
_UNLEARNT = ((0, 0), (0, len(CATEGORIES) - len(LEARNT)))
"""The padding from the models' columns to all categories."""


class Classifier:
    """The shipped classifier, or one that `policycheck retrain` wrote."""

    def __init__(
        self, model: str | PathLike[str] | Weights | None = None, catalog: Catalog | None = None
    ) -> None:
        if not isinstance(model, Weights):
            model = shipped() if model is None else Weights.load(Path(model))
        self.weights = model
        catalog = catalog or load_catalog()
        self.inputs = catalog.view(Inputs)
        self.signs = sign_finder(catalog, model.dictionary)

    def classify(
        self, url: str | None = None, title: str | None = None, text: str | None = None
    ) -> PageClass:
        """Return a page's category, from whichever of its address, title and text are known."""
        for name, value in (("url", url), ("title", title), ("text", text)):
            if not isinstance(value, str | None):
                raise InputError(f"{name} must be a string, not {type(value).__name__}")
        record = Record((url or "").strip(), (title or "").strip(), (text or "").strip())
        return self.classify_many([record])[0]

    def classify_many(self, records: Sequence[Record]) -> list[PageClass]:
        return [
            PageClass(category=CATEGORIES[category], probability=probability, words=words)
            for batch in self.batches(records)
            for category, probability, words in zip(
                batch.categories.tolist(), batch.probability.tolist(), batch.words, strict=True
            )
        ]

    def batches(self, records: Sequence[Record]) -> Iterator["Batch"]:
        """The fast way for many pages: results as arrays, and deciding words only on demand."""
        urls, titles, texts = (
            np.fromiter(map(len, map(attrgetter(field), records)), np.intp, len(records))
            for field in ("url", "title", "text")
        )
        parts = np.cumsum(urls + titles + texts.clip(max=LONGEST_TEXT)) // _BATCH_CHARACTERS
        starts = np.flatnonzero(np.diff(parts, prepend=-1)).tolist()
        for start, end in zip(starts, [*starts[1:], len(records)], strict=False):
            yield Batch(self, records[start:end])


class Batch:
    """Some pages and their classes."""

    def __init__(self, classifier: Classifier, records: Sequence[Record]) -> None:
        self.records = records
        weights, inputs = classifier.weights, classifier.inputs
        has_url = np.array([bool(one.url) for one in records])
        has_text = np.array([bool(one.title or one.text) for one in records])
        parts: list[tuple[Scored, Floats, Floats]] = []
        self._signs = FoundSigns(len(records))
        if has_text.any():
            text = weights.text.explain(inputs.texts(records))
            parts.append((text, weights.text_gains, text.words.counts.astype(np.float32) - 1))
            classifier.signs.read_texts(text.words, self._signs)
        if has_url.any():
            url = weights.url.explain(AddressWords(inputs.urls(records), weights.dictionary))
            parts.append((url, weights.url_gains, has_url * np.float32(_URL_WORTH)))
            classifier.signs.read_addresses(url.words, self._signs)
            url.scores[self._signs.on_general_site, 0] += _GENERAL_SITE
        worth = sum((part for _, _, part in parts), np.zeros(len(records), np.float32))
        scores, gains = np.zeros((2, len(records), len(LEARNT)), np.float32)
        self._parts = []
        for scored, gain, part in parts:
            share = part / np.maximum(worth, 1)
            scores += share[:, None] * by_category(scored.scores)
            gains += share[:, None] * np.log(gain)
            self._parts.append((scored, share))
        scores[worth == 0, 1:] = -np.inf  # Nothing is known of these pages.
        self.probabilities: Floats = np.pad(softmax(scores), _UNLEARNT)
        """Pages by categories."""
        self._signs.mix(self.probabilities, worth)
        self.categories = decide(self.probabilities, np.exp(np.pad(gains, _UNLEARNT, "edge")))
        """Indices into `CATEGORIES`."""

    @property
    def probability(self) -> NDArray[np.float64]:
        """That each page's category is right."""
        chosen = self.probabilities[np.arange(len(self.records)), self.categories]
        rounded: NDArray[np.float64] = chosen.astype(np.float64).round(3)
        return rounded

    @cached_property
    def words(self) -> list[tuple[str, ...]]:
        """For each sensitive page, the words that speak most for its category."""
        strengths: list[dict[str, float]] = [{} for _ in self.records]
        for scored, share in self._parts:
            for row, word, strength in _evidence(scored, self.categories):
                strengths[row][word] = strengths[row].get(word, 0) + strength * share[row]
        found = [_strongest(words) if words else () for words in strengths]
        for (row, category), signs in self._signs.words.items():
            if category == self.categories[row]:
                found[row] = tuple(dict.fromkeys((*signs, *found[row])))[:_MOST_WORDS]
        return found


def by_category(scores: Floats) -> Floats:
    """Sum each category's odds over the genres. Both are given as logarithms."""
    if scores.shape[1] == len(LEARNT):
        return scores
    odds = softmax(scores).reshape(len(scores), -1, len(LEARNT))
    summed: Floats = np.log(odds.sum(axis=1) + np.float32(1e-30))
    return summed


def softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


def decide(probabilities: Floats, gains: Floats) -> Indices:
    """A page is sensitive if the sensitive categories together outweigh the other."""
    weighed = probabilities * gains
    sensitive = weighed[:, 1:]
    return np.where(sensitive.sum(axis=1) > weighed[:, 0], sensitive.argmax(axis=1) + 1, 0)


def _evidence(scored: Scored, categories: Indices) -> Iterator[tuple[int, str, float]]:
    """Yield row, word and strength for each word that speaks for its page's sensitive category."""
    words = scored.words
    labels = scored.model.labels
    by_genre = [labels[category :: len(LEARNT)] for category in range(len(LEARNT))]

    def support(category: int) -> Floats:
        mean: Floats = np.mean([scored.contributions(name) for name in by_genre[category]], axis=0)
        return mean

    if not categories.any():
        return
    against = support(0)
    for category in np.unique(categories[(categories > 0) & (categories < len(LEARNT))]):
        strength = support(category) - against
        chosen = np.flatnonzero((categories[words.rows] == category) & (strength > 0))
        columns = (
            words.rows[chosen].tolist(),
            words.spans[chosen].tolist(),
            strength[chosen].tolist(),
        )
        for row, (start, end), value in zip(*columns, strict=True):
            yield row, words.texts[row][start:end], value


def _strongest(strengths: dict[str, float]) -> tuple[str, ...]:
    ranked = sorted(strengths.items(), key=lambda item: -item[1])
    ranked = [(word, value) for word, value in ranked if len(word) > 1 and word not in _NO_WORDS]
    return tuple(word for word, value in ranked[:_MOST_WORDS] if value >= ranked[0][1] / 4)


def classify(
    url: str | None = None, title: str | None = None, text: str | None = None
) -> PageClass:
    """As `Classifier.classify`, with the shipped weights."""
    return Classifier().classify(url, title, text)
