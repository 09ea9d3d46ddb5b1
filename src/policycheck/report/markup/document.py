"""Puts a policy's sentences back together as a document."""

from collections.abc import Container, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from policycheck.model.policy import Sentence
from policycheck.policy.report import PolicyReport

Numbered = tuple[int, Sentence]


class Passage(NamedTuple):
    """A heading, paragraph or list item, also within a table cell."""

    kind: str
    depth: int
    number: str | None
    sentences: list[Numbered]


class ShownCell(NamedTuple):
    header: bool
    passages: list[Passage]


class ShownTable(NamedTuple):
    rows: list[list[ShownCell]]


def documents(
    policy: PolicyReport, only: Container[int] | None = None
) -> dict[int, list[Passage | ShownTable]]:
    """Return the passages and tables of each of the policy's sources."""
    chosen = (pair for pair in enumerate(policy.sentences) if only is None or pair[0] in only)
    found: dict[int, list[Passage | ShownTable]] = {}
    for (source, table), run in groupby(chosen, lambda pair: _container(pair[1])):
        pieces = found.setdefault(source, [])
        members = list(run)
        pieces += _passages(policy, members) if table is None else [_table(policy, members)]
    return found


def _container(sentence: Sentence) -> tuple[int, int | None]:
    return sentence.source, sentence.cell.table if sentence.cell else None


def _passages(policy: PolicyReport, sentences: Iterable[Numbered]) -> Iterator[Passage]:
    for _, members in groupby(sentences, lambda pair: pair[1].block):
        block = list(members)
        first = block[0][1]
        yield Passage(first.kind, _depth(policy, first), first.number, block)


def _table(policy: PolicyReport, sentences: Iterable[Numbered]) -> ShownTable:
    cells: dict[tuple[int, int], ShownCell] = {}
    for place, members in groupby(sentences, lambda pair: pair[1].cell):
        assert place
        cell = cells.setdefault((place.row, place.column), ShownCell(place.header, []))
        cell.passages.extend(_passages(policy, members))
    rows, columns = (sorted({*axis}) for axis in zip(*cells, strict=True))
    empty = ShownCell(False, [])
    return ShownTable([[cells.get((row, column), empty) for column in columns] for row in rows])


def _depth(policy: PolicyReport, sentence: Sentence) -> int:
    """How many headings stand over a heading, or items over an item. Two is as deep as we draw."""
    depth, kind = 0, sentence.kind
    while depth < 2 and sentence.parent is not None:
        sentence = policy.sentences[sentence.parent]
        if sentence.kind != kind:
            break
        depth += 1
    return depth
