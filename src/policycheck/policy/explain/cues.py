"""Picks the sentences that a rule's cues describe."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from policycheck.catalog.ontology import within
from policycheck.catalog.text.explain import Cue
from policycheck.linear.features import Floats
from policycheck.model.explanation import CATEGORIES
from policycheck.model.policy import Practice, Sentence
from policycheck.policy.explain.phrases import Flags, PhraseFinder
from policycheck.policy.report import PolicyReport

_READABLE_LENGTH = range(30, 220)
_LEANS_ON_CONTEXT = re.compile(
    r"^(?:All such|Also|And|But|Even|For example|However|It|Or|Such|These|They|This)\b"
    r"|\b(?:[Ss]ection|th(?:is|ese) (?:type|kind)s? of)\b"
)
_POINTS_BACK = re.compile(
    r"^(?:It|They|Such|These|Those|This(?! (?:[Pp]rivacy|[Pp]olicy|[Nn]otice|[Aa]pp)))\b"
    r"|\b(?:this|that|these|such) (?:data|information|details)\b"
)
_FEWEST_WORDS = 3
"""To be found by its category alone. The classifier can only guess at a cell's "No"."""
_INCIDENTAL = ("legal", "merger", "aggregate")


def points_back(sentences: Sequence[Sentence], index: int) -> bool:
    """Whether a sentence goes on about the one before it."""
    follows = index > 0 and sentences[index - 1].block == sentences[index].block
    return follows and _POINTS_BACK.search(sentences[index].text) is not None


class SentencePicker:
    """Searches a report whose sentences have their categories."""

    def __init__(self, report: PolicyReport, finder: PhraseFinder, typicality: Floats) -> None:
        """`typicality` is the classifier's scores: sentences by categories."""
        self._report, self._finder = report, finder
        sentences = report.sentences
        self._parents = np.array(
            [index if s.parent is None else s.parent for index, s in enumerate(sentences)], np.intp
        )
        self._practices: dict[tuple[str, bool, str], list[Practice]] = {}
        for p in report.practices:
            self._practices.setdefault((p.action, p.denied, p.data_type), []).append(p)
        self._naming = np.zeros(len(sentences), bool)
        self._naming[[p.sentence for p in report.practices if p.recipient_form == "name"]] = True
        parents = {s.parent for s in sentences}
        self.statements: Flags = np.array(
            [
                not s.text.endswith("?") and not (s.kind == "heading" and index in parents)
                for index, s in enumerate(sentences)
            ],
            bool,
        )
        """All but questions and the headings of sections, which promise nothing."""
        quotable = np.array([_quotability(s.text) for s in sentences])
        self._merit = typicality + (quotable + self.statements * 8)[:, None]

    def any_of(self, cues: Iterable[Cue], unless: Iterable[str] = ()) -> Flags:
        found = np.zeros(len(self._parents), bool)
        for cue in cues:
            found |= self.matching(cue)
        return found & ~self._finder.sentences(unless)

    def matching(self, cue: Cue) -> Flags:
        sentences = self._report.sentences
        found = np.ones(len(sentences), bool)
        if cue.words:
            found = self._with_words(cue)
        elif not cue.actions:
            found = np.array([s.text.count(" ") + 1 >= _FEWEST_WORDS for s in sentences])
        if cue.beside and found.any():
            found &= self.beside(cue.beside)
        if cue.unless and found.any():
            found &= ~self._finder.sentences(cue.unless)
        if cue.names_recipient is not None:
            found &= self._naming == cue.names_recipient
        if cue.incidental is not None:
            found &= self._incidental == cue.incidental
        if cue.category and found.any():
            found &= np.array([cue.category in s.categories for s in sentences])
        if cue.actions and found.any():
            found &= self._with_practice(cue)
        return found

    def beside(self, phrases: Iterable[str]) -> Flags:
        """Which sentences have one of the phrases themselves, or in their lead-in or heading."""
        found = self._finder.sentences(phrases)
        return found | found[self._parents] | found[self._parents[self._parents]]

    def best(self, found: Flags, category: str, telling: Iterable[str] = ()) -> int:
        """Prefer a sentence that has the phrases, is typical of the category and can be quoted."""
        merit = self._merit[:, CATEGORIES.index(category)]
        for phrase in telling:
            merit = merit + self._finder.sentences([phrase])
        return int(np.where(found, merit, -np.inf).argmax())

    @cached_property
    def _incidental(self) -> Flags:
        sentences = self._report.sentences
        incidental, ordinary = np.zeros((2, len(sentences)), bool)
        for p in self._report.practices:
            if p.party == "third" and not p.denied:
                (incidental if p.basis in _INCIDENTAL else ordinary)[p.sentence] = True
        found: Flags = incidental & ~ordinary
        for index in range(1, len(sentences)):
            found[index] |= found[index - 1] and points_back(sentences, index)
        return found

    def _with_words(self, cue: Cue) -> Flags:
        if cue.at_least == 1:
            return self._finder.sentences(cue.words, cue.denied)
        each = np.array([self._finder.sentences([phrase], cue.denied) for phrase in cue.words])
        found: Flags = each.any(axis=0) & (each.any(axis=1).sum() >= cue.at_least)
        return found

    def _with_practice(self, cue: Cue) -> Flags:
        found = np.zeros(len(self._parents), bool)
        for (action, denied, data_type), practices in self._practices.items():
            if (
                action in cue.actions
                and cue.denied in (None, denied)
                and (not cue.data or any(within(data_type, one) for one in cue.data))
            ):
                found[[p.sentence for p in practices if _meets(p, cue)]] = True
        return found


def _meets(practice: Practice, cue: Cue) -> bool:
    if cue.recipients and (practice.basis or not {*cue.recipients} & {*practice.recipient_kinds}):
        return False
    return cue.implied in (None, practice.implied)


def _quotability(text: str) -> float:
    """How well a sentence reads on its own: short, whole, and pointing nowhere else."""
    whole = text[:1].isupper() and text.endswith((".", "!"))
    return (len(text) in _READABLE_LENGTH) + whole / 2 + (not _LEANS_ON_CONTEXT.search(text))
