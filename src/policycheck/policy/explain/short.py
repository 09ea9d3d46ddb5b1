"""The short version of a policy."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

from policycheck.model.explanation import Choice, ShortVersion
from policycheck.model.policy import Practice
from policycheck.policy.explain.cues import points_back
from policycheck.policy.explain.names import data_id
from policycheck.policy.report import PolicyReport

_SHARE = 0.35
_BRIEF = 350
"""Words. Up to this length, no sentence on the user's data or choices is left out."""
_CHOICES = 5
_ANSWER = 2
"""A cell of so few words, such as "No", is kept with its row."""


def sensitive_by_practice(report: PolicyReport) -> set[int]:
    """The sentences whose practices outweigh the classifier, which sees each sentence alone.

    Under a heading or lead-in, any practice does. A sentence with no such context must be no mere
    title, state one outright, and say more than that we handle information.
    """
    sentences = report.sentences
    return {index for index in _cited(report) if sentences[index].parent is not None} | {
        p.sentence
        for p in report.practices
        if sentences[p.sentence].kind == "item" or sentences[p.sentence].text.endswith((".", "!"))
        if not p.implied and (p.denied or p.party == "third" or p.data_type != "personal")
    }


def _cited(report: PolicyReport) -> set[int]:
    """The sentences that a practice rests on. Every verdict is read from these."""
    cited = {edge.sentence for edge in report.inclusions}
    for practice in report.practices:
        cited.update((practice.sentence, *practice.exceptions))
    return cited


def short_version(report: PolicyReport, choices: Iterable[Choice] = ()) -> ShortVersion:
    """Hold each type that is affirmed or denied for each party, and then what else fits."""
    selection = _Selection(report)
    total = sum(selection.words)
    budget = max(_SHARE * total, _BRIEF)
    selection.cover(_needs(report.practices, _claim), math.inf)
    selection.cover([{a.sentence} for a in report.aspects if a.sentence is not None], budget)
    for detail in (_recipient, _period):
        selection.cover(_needs(report.practices, detail), budget)
    selection.cover([{choice.sentence} for choice in choices][:_CHOICES], budget)
    wider = _cited(report) | {
        i for i, sentence in enumerate(report.sentences) if sentence.sensitive
    }
    selection.cover([{index} for index in sorted(wider)], _BRIEF)
    return ShortVersion(
        sentences=tuple(sorted(selection.kept)), words=selection.length, full_words=total
    )


def _claim(practice: Practice) -> Hashable:
    return data_id(practice), practice.party, practice.denied


def _recipient(practice: Practice) -> Hashable:
    is_told = practice.recipient_form == "name" or practice.recipient_kinds or practice.basis
    who = practice.recipient if practice.recipient_form == "name" else practice.recipient_kinds
    return (who, practice.basis, practice.denied) if is_told else None


def _period(practice: Practice) -> Hashable:
    return practice.retention_days or practice.period


def _needs(practices: Iterable[Practice], point: Callable[[Practice], Hashable]) -> list[set[int]]:
    """For each point that the practices make, the sentences that make it most plainly."""
    ways: dict[Hashable, dict[tuple[bool, bool], set[int]]] = {}
    for practice in practices:
        if key := point(practice):
            rank = bool(practice.basis) or practice.action == "delete", practice.implied
            ways.setdefault(key, {}).setdefault(rank, set()).add(practice.sentence)
    return [by_rank[min(by_rank)] for by_rank in ways.values()]


class _Selection:
    """Sentences, each with those without which it would be misread."""

    def __init__(self, report: PolicyReport) -> None:
        self._sentences = report.sentences
        self.words = [len(sentence.text.split()) for sentence in report.sentences]
        self.kept: set[int] = set()
        self.length = 0
        self._exceptions: dict[int, set[int]] = defaultdict(set)
        for practice in report.practices:
            self._exceptions[practice.sentence].update(practice.exceptions)
        self._rows: dict[tuple[int, int | None], list[int]] = defaultdict(list)
        """Each row's sentences. A table's headings count as its row None."""
        for index, sentence in enumerate(report.sentences):
            if cell := sentence.cell:
                self._rows[cell.table, None if cell.header else cell.row].append(index)

    def cover(self, needs: list[set[int]], budget: float) -> None:
        """Keep one sentence of each set, if it fits: that which meets most sets per word."""
        unmet: dict[int, set[int]] = defaultdict(set)
        for number, options in enumerate(needs):
            for index in options:
                unmet[index].add(number)
        met = {number for index in self.kept for number in unmet.get(index, ())}
        for number in sorted(range(len(needs)), key=lambda number: len(needs[number])):
            if number in met:
                continue
            added = {index: self._additions(index) for index in sorted(needs[number])}
            cost = {index: sum(self.words[i] for i in more) for index, more in added.items()}
            best = min(added, key=lambda index: cost[index] / len(unmet[index] - met))
            if self.length + cost[best] <= budget:
                self.kept |= added[best]
                self.length += cost[best]
                met.update(*(unmet.get(index, ()) for index in added[best]))

    def _additions(self, index: int) -> set[int]:
        found, waiting = set(), [index]
        while waiting:
            if (one := waiting.pop()) not in found and one not in self.kept:
                found.add(one)
                waiting += self._context(one)
        return found

    def _context(self, index: int) -> Iterator[int]:
        """Its lead-in or heading, its exceptions, what it points back to, and its row's gist."""
        sentence = self._sentences[index]
        if sentence.parent is not None:
            yield sentence.parent
        yield from self._exceptions.get(index, ())
        if points_back(self._sentences, index):
            yield index - 1
        if (cell := sentence.cell) and not cell.header:
            row = self._rows[cell.table, cell.row]
            yield from self._rows[cell.table, None]
            yield row[0]
            answers = (i for i in row if self._sentences[i].kind == "cell")
            yield from (i for i in answers if self.words[i] <= _ANSWER)
