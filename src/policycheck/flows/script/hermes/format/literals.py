"""The constant parts of object and array literals, which are kept in buffers."""

import struct
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from policycheck.flows.script.hermes.format.tables import DamageError, Tables

Constant = str | int | None
"""`None` stands for `null`, `false`, `undefined`, and a value that code fills in."""

_TRUE, _DOUBLE, _BYTE_STRING, _INTEGER = 1, 3, 6, 7
_STRINGS = (4, 5, _BYTE_STRING)
_CODES = {_DOUBLE: "d", 4: "I", 5: "H", _BYTE_STRING: "B", _INTEGER: "i"}
_IS_LONG_RUN = 0x80
_MOST_VALUES = 1 << 16


class Slice(NamedTuple):
    """So many values of a buffer, from an offset on."""

    buffer: bytes
    start: int
    length: int


def runs_of(tables: Tables, action: str, operands: Sequence[int]) -> tuple[Slice | None, Slice]:
    """The keys and values that an instruction's last operands refer to. An array has no keys."""
    if action == "filled_array":
        return None, Slice(tables.array_values, operands[-1], operands[-2])
    count, start = (
        operands[-3:-1] if action == "keyed" else tables.shapes[operands[-2], ::-1].tolist()
    )
    return Slice(tables.keys, start, count), Slice(tables.object_values, operands[-1], count)


def constants(tables: Tables, run: Slice) -> list[Constant]:
    result: list[Constant] = []
    for tag, count, numbers in _sequences(tables, run):
        if not numbers:
            result += [1 if tag == _TRUE else None] * count
        else:
            result += map(tables.strings.__getitem__ if tag in _STRINGS else whole, numbers)
    return result


def string_numbers(tables: Tables, run: Slice) -> Iterator[int]:
    for tag, _, numbers in _sequences(tables, run):
        if tag in _STRINGS:
            yield from numbers


def whole(number: float) -> int:
    """The solver knows no fractions."""
    return int(number) if abs(number) < 1e15 and number == int(number) else 0


def _sequences(tables: Tables, run: Slice) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    """Values of one type follow a tag, which gives the type and their number."""
    buffer, at, left = run
    if left > _MOST_VALUES:
        raise DamageError
    while left:
        tag, count = buffer[at] >> 4 & 7, buffer[at] & 15
        if buffer[at] & _IS_LONG_RUN:
            at += 1
            count = count << 8 | buffer[at]
        if not count:
            raise DamageError
        count = min(count, left)
        code = _CODES.get(tag) if tag != _BYTE_STRING or tables.version.has_byte_strings else None
        layout = f"<{count}{code}" if code else ""
        yield tag, count, struct.unpack_from(layout, buffer, at + 1)
        at += 1 + struct.calcsize(layout)
        left -= count
