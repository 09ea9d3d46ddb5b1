"""Vague words, and how vague each sentence and each category of sentences is."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from policycheck.catalog.text.explain import VagueRule
from policycheck.linear import Words
from policycheck.linear.features import Floats
from policycheck.model.explanation import Mark, Vagueness
from policycheck.model.policy import Sentence
from policycheck.policy.explain.phrases import PhraseFinder

_CATEGORIES = ("collection", "use", "sharing", "retention")
_HALF_VAGUE = 2.0
"""The total weight of vague words that scores one half."""
_WORDS_SHARE = 0.6
_MARKED = 0.4
"""The least weight at which a word is shown as vague."""


class VagueWords:
    """The vague words of some sentences."""

    def __init__(self, words: Words, finder: PhraseFinder, rules: Sequence[VagueRule]) -> None:
        self._words, self._rules = words, rules
        self._rule_of_word = np.full(len(words.rows), -1)
        weights = np.zeros(len(words.rows))
        for number, rule in enumerate(rules):
            covered, last = finder.words(rule.words)
            self._rule_of_word[covered] = number if rule.weight >= _MARKED else -1
            weights[covered] = last[covered] * rule.weight
        self.totals = np.bincount(words.rows, weights, len(words.counts))

    def scores(self, learned: Floats) -> list[float]:
        """Blend the words' weight with the classifier's estimate, which also sees what is exact."""
        by_words = 1 - 0.5 ** (self.totals / _HALF_VAGUE)
        blend = _WORDS_SHARE * by_words + (1 - _WORDS_SHARE) * np.clip(learned, 0, 1)
        return [round(score, 3) for score in blend.tolist()]

    def marks(self) -> tuple[Mark, ...]:
        spans: dict[tuple[int, str], list[tuple[int, int]]] = {}
        marked = np.flatnonzero(self._rule_of_word >= 0)
        columns = marked, self._words.rows[marked], self._rule_of_word[marked]
        previous = (-1, -1)
        for word, row, rule, start, end in np.column_stack(
            (*columns, self._words.spans[marked])
        ).tolist():
            found = spans.setdefault((row, self._rules[rule].kind), [])
            if found and previous == (word - 1, rule):
                start = found.pop()[0]
            found.append((start, end))
            previous = word, rule
        return tuple(
            Mark(sentence=row, reason=kind, spans=tuple(found))
            for (row, kind), found in spans.items()
        )


def by_category(sentences: Sequence[Sentence]) -> tuple[Vagueness, ...]:
    ranked = sorted(enumerate(sentences), key=lambda pair: -pair[1].vagueness)
    result = []
    for category in _CATEGORIES:
        scores = {
            index: sentence.vagueness
            for index, sentence in ranked
            if sentence.sensitive and category in sentence.categories
        }
        mean = round(fmean(scores.values()), 3) if scores else None
        result.append(Vagueness(category=category, score=mean, sentences=tuple(scores)))
    return tuple(result)
