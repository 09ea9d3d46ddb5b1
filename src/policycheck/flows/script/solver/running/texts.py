"""Joins strings, so that addresses and keys are known, and keeps the data that goes into them."""

import re
from functools import partial

from policycheck.flows.addresses import name_before_value
from policycheck.flows.script.solver.state.cells import UNKNOWN
from policycheck.flows.script.solver.state.context import KEY, Context
from policycheck.flows.script.solver.state.values import (
    HOLE,
    Cell,
    Closure,
    Data,
    External,
    Object,
    Value,
)

_MOST_JOINS = 12
_MOST_ADDRESSES = 40
_LONGEST = 400
_ORIGIN = re.compile(r"\w+://[^/?\0]+")


class Named(Object):
    """A value in a text, after its name: `?email=`."""

    __slots__ = ()


def computed(cx: Context, *operands: Cell) -> Cell:
    result = cx.of(HOLE)
    for operand in operands:
        cx.watch(operand, partial(_carry, cx, result))
    return result


def _carry(cx: Context, result: Cell, value: Value) -> None:
    if isinstance(value, External):
        cx.add(result, cx.plain(UNKNOWN, (), value.is_answer))
    elif isinstance(value, Data | Object) and not isinstance(value, Closure):
        cx.add(result, value)


class Joined:
    """The result of joining two cells."""

    def __init__(self, cx: Context, left: Cell, right: Cell) -> None:
        self._cx, self._right = cx, right
        self.result = Cell()
        self._parts: tuple[list[str], list[str]] = ([], [])
        self._count = 0
        self._names: set[str] = set()
        cx.watch(left, partial(self._take, 0))
        cx.watch(right, partial(self._take, 1))
        if not all(self._parts):
            cx.guesses[KEY].append(self._fill)

    def _fill(self) -> None:
        for side in (0, 1):
            if not self._parts[side]:
                self._take(side, HOLE)

    def _take(self, side: int, value: Value) -> None:
        _carry(self._cx, self.result, value)
        text = value if isinstance(value, str) else HOLE
        if text in self._parts[side]:
            return
        self._parts[side].append(text)
        name = name_before_value(text.rpartition(HOLE)[2]) if side == 0 else None
        if name and name not in self._names:
            self._names.add(name)
            self._cx.add(self.result, Named({name: self._right}))
        for other in self._parts[1 - side][:_MOST_JOINS]:
            left, right = (other, text) if side else (text, other)
            # A wrapper that adds a host to paths also seems to be given its own result.
            if not (_ORIGIN.fullmatch(left) and _ORIGIN.match(right)):
                self._join(left + right)

    def _join(self, text: str) -> None:
        self._count += 1
        text = text.replace(HOLE * 2, HOLE)
        if len(text) > _LONGEST:
            text = text[: _LONGEST // 2] + HOLE + text[-_LONGEST // 4 :]
        if self._count > _MOST_JOINS:
            is_address = "://" in text[:12] and len(self.result.order) < _MOST_ADDRESSES
            text = "/".join(text.split("/")[:3]) + "/" + HOLE if is_address else HOLE
        self._cx.add(self.result, text)
