"""Reads Play's CSV export, also after a spreadsheet has saved it."""

import re
from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from policycheck.catalog import Catalog, load_catalog
from policycheck.catalog.data_safety import PlayForm
from policycheck.checks.data_safety.form import HEADER, Form, Key, Row
from policycheck.errors import InputError
from policycheck.runtime import tables
from policycheck.runtime.files import explained

MOST_BYTES = 2_000_000
"""A full export has about 200 kB."""

# A spreadsheet turns `true` into a Boolean, and saves that in its own language.
_TRUE = (
    "true yes y x 1 1.0 wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda "
    "pravda igaz adevărat doğru истина істина"
)
_FALSE = (
    "false no n 0 0.0 falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis "
    "fals yanliş yanlış ложь хибність"
)
_BOOLEANS = dict.fromkeys(_TRUE.split(), "true") | dict.fromkeys(_FALSE.split(), "false")
_ID = re.compile(r"PSL_[\w:]+", re.IGNORECASE)


def read_form(path: str | PathLike[str], catalog: Catalog | None = None) -> Form:
    """Return the answers in an export of the old form or the current one."""
    path = Path(path)
    play = (catalog or load_catalog()).view(PlayForm)
    rows: dict[Key, Row] = {}
    try:
        for line, written in _rows(_lines(path)):
            row = _normalised(written, line, play)
            if rows.setdefault(row.key, row).value != row.value:
                raise ValueError(f"line {line}: {_named(row)} was answered differently above")
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error
    if not rows:
        raise InputError(
            f"{path}: is not a Data safety form: no row has one of Play's question ids; "
            "use Export to CSV on the form's page in Play Console"
        )
    return Form(rows)


def _lines(path: Path) -> list[str]:
    with explained(path, "read"), path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    lines = tables.lines_of(data)
    if len(data) > MOST_BYTES:
        raise ValueError(f"is over {MOST_BYTES // 10**6} MB, too large for a Data safety form")
    return lines


def _rows(lines: list[str]) -> Iterator[tuple[int, Row]]:
    """Yield each question's row with its line number. Titles and notes are skipped."""
    # Play's header may be missing, so the first question tells the delimiter.
    first = tables.find_header(
        filter(_ID.search, lines), lambda cells: any(map(_ID.fullmatch, cells[:-1]))
    )
    if not first:
        return
    columns: list[int | None] = list(range(len(HEADER)))
    for line, cells in tables.rows(lines, first.delimiter):
        if any(_ID.match(part) for cell in cells for part in cell.splitlines()[1:]):
            raise ValueError(f"line {line}: a quotation mark is never closed")
        row = Row(*tables.pick(cells, columns))
        if _ID.fullmatch(row.question):
            yield line, row
        elif any(map(_ID.fullmatch, cells)):
            raise ValueError(f"line {line}: the question id is missing or in another column")
        else:
            columns = _columns(cells, line) or columns


def _columns(cells: list[str], line: int) -> list[int | None] | None:
    """Return where each of Play's columns stands, if this is the header."""
    places = {_column_name(cell): index for index, cell in enumerate(cells)}
    columns = [places.get(_column_name(name)) for name in HEADER]
    if columns[0] is None:
        return None
    if None in columns[:3]:
        raise ValueError(f"line {line}: the column {HEADER[columns.index(None)]!r} is missing")
    return columns


def _column_name(cell: str) -> str:
    return re.sub("[^a-z]", "", cell.lower()).removesuffix("machinereadable")


def _normalised(row: Row, line: int, play: PlayForm) -> Row:
    """Spell ids and Booleans as Play does. An answer to a question that we don't know is kept."""
    row = row._replace(question=row.question.upper(), response=row.response.upper())
    question = play.questions.get(row.question.rpartition(":")[2])
    if not row.value or (question and question.text):
        return row
    if value := _BOOLEANS.get(row.value.lower()):
        return row._replace(value=value)
    if question or row.response:
        raise ValueError(
            f"line {line}: {_named(row)} has the value {row.value[:40]!r}; "
            "write true or false, or leave it empty"
        )
    return row


def _named(row: Row) -> str:
    return repr((row.response or row.question)[:100])
