"""The tables of a Hermes file: its functions, strings and buffers."""

import hashlib
import struct
from typing import NamedTuple

import numpy as np

from policycheck.android.dex.arrays import Ints
from policycheck.flows.script.hermes.format.versions import KNOWN, Bits, version

MAGIC = bytes.fromhex("c61fbc03c103191f")
_HEADER_SIZE, _HASH_SIZE, _COUNTS_AT = 128, 20, 32
_IS_STRICT, _HAS_HANDLERS, _HAS_LINES, _IS_LARGE = 4, 8, 16, 32
_LONG_STRING = 255
_WORD = struct.Struct("<I")
_HANDLER = struct.Struct("<III")
_MOST_SHARING = 8


class DamageError(Exception):
    """The file contradicts itself."""


class UnknownVersionError(Exception):
    pass


DAMAGE = (DamageError, IndexError, KeyError, ValueError, struct.error)
"""What reading a damaged file raises."""


class Header(NamedTuple):
    offset: int
    parameters: int
    """With `this`."""
    size: int
    name: int
    frame: int
    flags: int
    info: int

    @property
    def is_strict(self) -> bool:
        return bool(self.flags & _IS_STRICT)


class Tables:
    def __init__(self, data: bytes) -> None:
        (number,) = _WORD.unpack_from(data, len(MAGIC))
        if number not in KNOWN:
            raise UnknownVersionError(number)
        self.version = version(number)
        counts = list(struct.unpack_from("<20I", data, _COUNTS_AT))
        if not self.version.has_bigints:
            counts[8:8] = (0, 0)
        if self.version.has_string_switches:
            del counts[15]
        length, self.first_function, functions, kinds, names, strings, long, storage = counts[:8]
        if not _HEADER_SIZE + _HASH_SIZE <= length <= len(data):
            raise DamageError
        self.data = data[:length]
        self.bytes = np.frombuffer(self.data, np.uint8)
        self.debug_info: int = counts[18]
        self._at = _HEADER_SIZE
        self.headers = self._read_headers(functions)
        """A row for each function, with the columns of a `Header`."""
        self._take(4 * (kinds + names))
        self._read_strings(self._words(strings, 1)[:, 0], self._words(long, 2), storage)
        self.array_values, self.keys = self._take(counts[12]), self._take(counts[13])
        has_shapes = self.version.has_shapes
        self.shapes = self._words(counts[14] if has_shapes else 0, 2)
        """Where each shape's keys start, and how many it has."""
        self.object_values = self.array_values if has_shapes else self._take(counts[14])

    def is_intact(self) -> bool:
        content, expected = memoryview(self.data)[:-_HASH_SIZE], self.data[-_HASH_SIZE:]
        return hashlib.sha1(content, usedforsecurity=False).digest() == expected

    def bounded(self, amounts: Ints) -> None:
        """Parts of the file overlap, so a small one can claim to hold very much."""
        if amounts.sum() > _MOST_SHARING * len(self.data):
            raise DamageError

    def header(self, function: int) -> Header:
        return Header(*self.headers[function].tolist())

    def handlers(self, header: Header) -> list[tuple[int, int, int]]:
        """The start, end and handler of each `try`, as offsets in the function."""
        start = header.info + _WORD.size
        return list(_HANDLER.iter_unpack(self.data[start : self._handlers_end(header)]))

    def lines_at(self, header: Header) -> int | None:
        """Where a function's lines start in the debug data."""
        has_lines = header.flags & _HAS_LINES
        return _WORD.unpack_from(self.data, self._handlers_end(header))[0] if has_lines else None

    def _handlers_end(self, header: Header) -> int:
        if not header.flags & _HAS_HANDLERS:
            return header.info
        count: int = _WORD.unpack_from(self.data, header.info)[0]
        if count > header.size:
            raise DamageError
        return header.info + _WORD.size + count * _HANDLER.size

    def numbers(self, places: Ints, size: int) -> Ints:
        """The unsigned numbers of `size` bytes that stand at some offsets."""
        result: Ints = sum(self.bytes[places + at].astype(np.int64) << 8 * at for at in range(size))  # type: ignore[assignment]
        return result

    def _take(self, size: int) -> bytes:
        start = self._at
        self._at = aligned(start + size)
        if start + size > len(self.data):
            raise DamageError
        return self.data[start : start + size]

    def _words(self, rows: int, columns: int) -> Ints:
        words = np.frombuffer(self._take(4 * rows * columns), "<u4")
        return words.astype(np.int64).reshape(rows, columns)

    def _read_headers(self, count: int) -> Ints:
        layout = self.version.headers
        words = self._words(count, layout.words)

        def field(bits: Bits | None) -> Ints:
            word, shift, width = bits or (0, 0, 0)
            return words[:, word] >> shift & (1 << width) - 1

        flags = words[:, -1] >> 24
        headers = np.column_stack([*map(field, layout.small), flags, field(layout.info)])
        is_large = flags & _IS_LARGE != 0
        low, high = layout.large_at
        at = (field(low) | field(high) << low.width)[is_large]
        large = [self.numbers(at + 4 * word, 4) for word in layout.large]
        end = at + layout.large_size
        headers[is_large] = np.column_stack([*large, self.bytes[end - 1], (end + 3) & ~3])
        if (headers[:, 0] + headers[:, 2] > len(self.data)).any():
            raise DamageError
        return headers

    def _read_strings(self, entries: Ints, long: Ints, size: int) -> None:
        storage = self._take(size)
        is_wide, starts, lengths = entries & 1, entries >> 1 & 0x7FFFFF, entries >> 24
        is_long = lengths == _LONG_STRING
        starts[is_long], lengths[is_long] = long[starts[is_long]].T
        self.bounded(lengths)
        ends = starts + (lengths << is_wide)
        if (ends > size).any():
            raise DamageError
        spans = zip(starts.tolist(), ends.tolist(), is_wide.tolist(), strict=True)
        # The solver marks the unknown parts of a text with NUL.
        self.strings = [
            storage[start:end].decode("utf-16-le" if wide else "latin-1", "replace")
            .replace("\0", "\ufffd")
            for start, end, wide in spans
        ]  # fmt: skip


def aligned(offset: int) -> int:
    return (offset + 3) & ~3
