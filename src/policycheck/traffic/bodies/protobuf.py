"""Reads gRPC's framing, and protocol buffers without their schema."""

import re
import struct
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from policycheck.catalog.traffic import plain_name
from policycheck.traffic.bodies.field import MAX_FIELDS, BodyField, as_text, key_parts

_VARINT, _DOUBLE, _BYTES, _FLOAT = 0, 1, 2, 5
_HIGHEST_NUMBER = 100_000
"""Schemas number their fields from 1 up. Noise that happens to parse does not."""
_GRPC_FLAGS = (0, 1, 2, 0x80)
_NAME = re.compile(rb"[A-Za-z_$][\w.$-]{0,59}")
_DEEPEST = 50


class Item(NamedTuple):
    number: int
    wire_type: int
    value: int | bytes


def grpc_messages(data: bytes) -> list[bytes] | None:
    """Return the messages of a gRPC, gRPC-Web or Connect body, which may each be compressed."""
    found, at = [], 0
    while at + 5 <= len(data) and data[at] in _GRPC_FLAGS:
        start, at = at + 5, at + 5 + int.from_bytes(data[at + 1 : at + 5])
        if at > start:
            found.append(data[start:at])
    return found if data and at == len(data) else None


def parse(data: bytes) -> list[Item] | None:
    """Return a message's fields, or None if the data is no message."""
    from google.protobuf.empty_pb2 import Empty
    from google.protobuf.message import DecodeError
    from google.protobuf.unknown_fields import UnknownFieldSet

    try:
        found = UnknownFieldSet(Empty.FromString(data))
    except DecodeError:
        return None
    if len(found) > MAX_FIELDS:
        return None
    items = [Item(one.field_number, one.wire_type, one.data) for one in found]
    plausible = all(
        0 < item.number < _HIGHEST_NUMBER and isinstance(item.value, int | bytes) for item in items
    )
    return items if items and plausible else None


def leaves(root: list[Item], at: BodyField) -> Iterator[tuple[BodyField, bytes | None]]:
    """Yield each number as a field, and each string or blob as a place and its bytes.

    Only the entries of a map have names.
    """
    stack = [(root, at, 0)]
    while stack:
        items, at, depth = stack.pop()
        if name := _entry_name(items):
            items, at = items[1:], at._replace(keys=(*at.keys[-3:], *key_parts(name)))
        nested = [_nested(item) if depth < _DEEPEST else None for item in items]
        names = {plain_name(name) for inner in nested if inner and (name := _entry_name(inner))}
        if len(items) > 2 and not names:
            at = BodyField((), "", at.layers)
        around = at._replace(neighbours=names) if names else at
        for item, inner in zip(items, nested, strict=True):
            if inner:
                stack.append((inner, around, depth + 1))
            elif isinstance(item.value, bytes):
                yield at, item.value
            else:
                yield at.holding(_number(item.wire_type, item.value)), None
        reals = [
            _number(wire_type, value)
            for _, wire_type, value in items
            if wire_type != _VARINT and isinstance(value, int)
        ]
        for pair in pairwise(reals):
            yield at.holding(",".join(pair)), None  # Maybe a position.


def _nested(item: Item) -> list[Item] | None:
    if not isinstance(item.value, bytes):
        return None
    # A message whose first field is a string starts with a line feed, and can pass for text.
    is_string = not item.value.startswith(b"\n") and as_text(item.value) is not None
    return None if is_string else parse(item.value)


def _entry_name(items: list[Item]) -> str | None:
    if len(items) != 2 or (items[0].number, items[1].number) != (1, 2):
        return None
    key = items[0].value
    return key.decode() if isinstance(key, bytes) and _NAME.fullmatch(key) else None


def _number(wire_type: int, value: int) -> str:
    if wire_type == _DOUBLE:
        return f"{struct.unpack('>d', value.to_bytes(8))[0]:.12g}"
    if wire_type == _FLOAT:
        return f"{struct.unpack('>f', value.to_bytes(4))[0]:.7g}"
    return str(value)
