"""Reads a CSV file, also after a spreadsheet has saved it."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from policycheck.runtime.decoding import decode

HEADER_WITHIN = 50
"""Lines. A title or notes may stand above the header."""
LONGEST_CELL = 4 * 2**20

_LONGEST_HEADER = 10_000
_DELIMITERS = ",;\t|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_INVISIBLE = "\ufeff\u200b"


class TableError(ValueError):
    """The caller adds the file's name."""


class Header(NamedTuple):
    line: int
    delimiter: str
    cells: list[str]


def refuse_workbook(start: bytes) -> None:
    if start.startswith(_WORKBOOKS):
        raise TableError("is a workbook or an archive; save it as CSV")


def lines_of(data: bytes) -> list[str]:
    refuse_workbook(data)
    return io.StringIO(decode(data), newline="").readlines()


def find_header(lines: Iterable[str], is_header: Callable[[list[str]], bool]) -> Header | None:
    """The delimiter is the commonest one with which a line is the header."""
    for number, line in enumerate(islice(lines, HEADER_WITHIN), 1):
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
            for _, cells in rows([line[:_LONGEST_HEADER]], delimiter):
                if is_header(cells):
                    return Header(number, delimiter, cells)
    return None


def rows(lines: Iterable[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the first line's number and the trimmed cells of each row that holds anything."""
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_CELL))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for record in reader:
            if any(cells := [cell.strip().strip(_INVISIBLE) for cell in record]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise TableError(f"line {line}: is not CSV: {error}") from error


def pick(cells: list[str], places: Iterable[int | None]) -> list[str]:
    """Return the cells at these places. One that the row or the table lacks is empty."""
    return [cells[at] if at is not None and at < len(cells) else "" for at in places]
