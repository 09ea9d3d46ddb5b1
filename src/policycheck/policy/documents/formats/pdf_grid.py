"""Finds a PDF page's tables by their ruled lines."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

_SLACK = 3.0
"""Points by which two lines may miss each other and still count as meeting."""
_MAX_PATHS = 3000
_MAX_LINES = 150


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.top - self.bottom)


class _Rule(NamedTuple):
    """A line at `at` on one axis, from `start` to `end` on the other."""

    at: float
    start: float
    end: float


class Grid:
    """One table. Rows count from the top."""

    def __init__(self, ys: list[float], across: list[_Rule], down: list[_Rule]) -> None:
        self._ys = ys
        self._xs = _distinct(rule.at for rule in down)
        self._owner: dict[tuple[int, int], tuple[int, int]] = {}
        self._spans: dict[tuple[int, int], tuple[int, int]] = {}
        above = [[rule for rule in across if abs(rule.at - y) <= _SLACK] for y in ys]
        beside = [[rule for rule in down if abs(rule.at - x) <= _SLACK] for x in self._xs]
        for row, (top, bottom) in enumerate(pairwise(ys)):
            for column, (left, right) in enumerate(pairwise(self._xs)):
                owner = row, column
                if column and not _covers(beside[column], (top + bottom) / 2):
                    owner = self._owner[row, column - 1]
                elif row and not _covers(above[row], (left + right) / 2):
                    owner = self._owner[row - 1, column]
                self._owner[row, column] = owner
                self._spans[owner] = (max(column - owner[1] + 1, 1), row - owner[0] + 1)

    @property
    def rows(self) -> list[list[tuple[int, int, int]]]:
        """Each row's cells, as their column and how many columns and rows they span."""
        rows: list[list[tuple[int, int, int]]] = [[] for _ in self._ys[1:]]
        for (row, column), span in self._spans.items():
            rows[row].append((column, *span))
        return rows

    def crosses(self, box: Box) -> bool:
        return box.top > self._ys[-1] and box.bottom < self._ys[0]

    def cell_at(self, box: Box) -> tuple["Grid", int, int] | None:
        row = bisect_right(self._ys, -(box.top + box.bottom) / 2, key=lambda y: -y) - 1
        column = bisect_right(self._xs, (box.left + box.right) / 2) - 1
        owner = self._owner.get((row, column))
        return (self, *owner) if owner else None

    def right_of(self, row: int, column: int) -> float:
        return self._xs[column + self._spans[row, column][0]]

    def lines_up_with(self, other: "Grid") -> bool:
        pairs = zip(self._xs, other._xs, strict=False)
        return len(self._xs) == len(other._xs) and all(abs(a - b) <= _SLACK for a, b in pairs)


def find_grids(paths: list[Box]) -> list[Grid]:
    if not 4 <= len(paths) <= _MAX_PATHS:
        return []
    across = [_Rule((b.top + b.bottom) / 2, b.left, b.right) for b in paths if _is_flat(b)]
    down = [_Rule((b.left + b.right) / 2, b.bottom, b.top) for b in paths if _is_upright(b)]
    if not down:
        # Some writers draw each cell as a rectangle.
        cells = [box for box in paths if not _is_flat(box) and 8 < box.top - box.bottom < 400]
        across = [_Rule(y, b.left, b.right) for b in cells for y in (b.top, b.bottom)]
        down = [_Rule(x, b.bottom, b.top) for b in cells for x in (b.left, b.right)]
    grids = []
    for group in _stacks(down):
        top, bottom = max(rule.end for rule in group), min(rule.start for rule in group)
        left, right = min(rule.at for rule in group), max(rule.at for rule in group)
        xs = _distinct(rule.at for rule in group)
        # An underlined word starts at no column's edge.
        ruled = [
            rule
            for rule in across
            if bottom < rule.at < top
            and rule.end > left
            and rule.start < right
            and any(abs(rule.start - x) <= _SLACK for x in xs)
        ]
        ys = _distinct([top, bottom, *(rule.at for rule in ruled)])[::-1]
        if 3 <= len(xs) <= _MAX_LINES and 2 <= len(ys) <= _MAX_LINES:
            grids.append(Grid(ys, ruled, group))
    return grids


def _is_flat(box: Box) -> bool:
    return box.top - box.bottom <= _SLACK < box.right - box.left


def _is_upright(box: Box) -> bool:
    return box.right - box.left <= _SLACK and box.top - box.bottom > 2 * _SLACK


def _stacks(rules: list[_Rule]) -> list[list[_Rule]]:
    """Group the upright lines whose heights overlap or meet."""
    groups: list[list[_Rule]] = []
    reach = float("-inf")
    for rule in sorted(rules, key=lambda rule: rule.start):
        if not groups or rule.start > reach + _SLACK:
            groups.append([])
        groups[-1].append(rule)
        reach = max(reach, rule.end)
    return groups


def _distinct(values: Iterable[float]) -> list[float]:
    kept: list[float] = []
    for value in sorted(values):
        if not kept or value - kept[-1] > _SLACK:
            kept.append(value)
    return kept


def _covers(rules: list[_Rule], point: float) -> bool:
    return any(rule.start <= point <= rule.end for rule in rules)
