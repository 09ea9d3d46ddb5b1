"""Opens a list or crawl of any size, and reads its lines and table rows."""

import gzip
import io
import json
import sys
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import cast

from policycheck.errors import InputError
from policycheck.runtime import tables
from policycheck.runtime.decoding import encoding_of
from policycheck.runtime.files import explained

LONGEST_LINE = 4 * 2**20
_SAMPLE = 2**20
"""Bytes, which decide the encoding."""

Columns = Mapping[str, tuple[str, ...]]
"""Each wanted column, and the headings that it may have. The first must be there."""


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedReader]:
    """Open a file, or standard input for `-`, and unpack gzip."""
    with explained(path, "read"), ExitStack() as stack:
        source = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
        stream: io.BufferedReader = io.BufferedReader(cast(io.RawIOBase, source), _SAMPLE)
        stack.callback(stream.detach)
        try:
            if stream.peek(2).startswith(b"\x1f\x8b"):
                yield io.BufferedReader(gzip.GzipFile(fileobj=stream))
            else:
                yield stream
        except (EOFError, zlib.error) as error:
            raise InputError(f"{path}: the compressed data is cut off or damaged") from error
        except tables.TableError as error:
            raise InputError(f"{path}: {error}") from error


def lines(stream: io.BufferedReader, path: Path) -> Iterator[str]:
    start = stream.peek()
    tables.refuse_workbook(start)
    encoding = encoding_of(start)
    if "\0" in start[:1024].decode(encoding, "replace"):
        raise InputError(f"{path}: is not text; save it as a UTF-8 list or CSV file")
    text = io.TextIOWrapper(stream, encoding, errors="replace")
    try:
        for line in iter(partial(text.readline, LONGEST_LINE), ""):
            if len(line) == LONGEST_LINE:
                raise InputError(f"{path}: a line is over {LONGEST_LINE >> 20} million characters")
            yield line
    finally:
        with suppress(ValueError):  # After an error, the stream is gone first.
            text.detach()


def head(source: Iterator[str]) -> tuple[list[str], Iterator[str]]:
    """Return the first lines, and all lines."""
    first = list(islice(source, tables.HEADER_WITHIN))
    return first, chain(first, source)


def named_rows(
    first: list[str], source: Iterator[str], columns: Columns, path: Path
) -> Iterator[list[str]] | None:
    """Return the wanted cells of JSON Lines, or of a CSV file. None if there is no header."""
    if "".join(first).lstrip().startswith("{"):
        return _json_rows(source, columns, path)
    header = tables.find_header(first, lambda cells: _places(cells, columns)[0] is not None)
    if header is None:
        return None
    places, rows = _places(header.cells, columns), tables.rows(source, header.delimiter)
    return (tables.pick(cells, places) for line, cells in rows if line > header.line)


def _places(headings: Iterable[str], columns: Columns) -> list[int | None]:
    plain = ["".join(filter(str.isalnum, heading.lower())) for heading in headings]
    return [
        next((plain.index(name) for name in names if name in plain), None)
        for names in columns.values()
    ]


def _json_rows(source: Iterable[str], columns: Columns, path: Path) -> Iterator[list[str]]:
    places = lru_cache(64)(partial(_places, columns=columns))
    for number, line in enumerate(source, 1):
        if line.strip():
            try:
                entry = json.loads(line)
                cells = [
                    value.strip() if isinstance(value, str) else "" for value in entry.values()
                ]
            except (ValueError, AttributeError, RecursionError) as error:
                raise InputError(f"{path}: line {number} is not a JSON object") from error
            yield tables.pick(cells, places(tuple(entry)))
