"""Reads the list of apps and policies, also after a spreadsheet has saved it."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from policycheck.batch import storage
from policycheck.config.typed_paths import typed_path
from policycheck.errors import InputError
from policycheck.runtime import tables
from policycheck.runtime.sites import is_url

MAX_ROWS = 100_000
MAX_BYTES = 100 * 2**20

_COLUMNS = ("app", "policy")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    app: str
    policy: str
    """`app` and `policy` are as the list gives them."""
    name: str
    """What its reports are called. It stays the same when other rows come and go."""
    fault: str | None = None
    """Why the row cannot be scanned."""


def read_list(location: str) -> list[Row]:
    data = storage.read(location, MAX_BYTES + 1)
    try:
        if len(data) > MAX_BYTES:
            raise ValueError(f"larger than the limit of {MAX_BYTES >> 20} MB; split the list")
        rows = list(islice(_rows(tables.lines_of(data)), MAX_ROWS + 1))
        if len(rows) > MAX_ROWS:
            raise ValueError(f"has more than the limit of {MAX_ROWS:,} apps; split the list")
        if not rows:
            raise ValueError("lists no app below its header")
    except ValueError as error:
        raise InputError(f"{location}: {error}") from error
    return rows


def locate(list_location: str, cell: str) -> str:
    """A relative path starts at the list's folder."""
    return storage.beside(list_location, cell if is_url(cell) else typed_path(cell))


def _rows(lines: list[str]) -> Iterator[Row]:
    header_line, delimiter, header = _header(lines)
    places = [header.index(column) for column in _COLUMNS]
    seen: Counter[object] = Counter()
    for line, cells in tables.rows(lines, delimiter):
        app, policy = tables.pick(cells, places)
        is_header = (app.lower(), policy.lower()) == _COLUMNS
        is_comment = app.startswith(("#", "```")) or (not app and "".join(cells).startswith("#"))
        if line <= header_line or is_header or is_comment:
            continue
        if "\n" in app + policy or "\r" in app + policy:
            raise ValueError(f"line {line}: a quotation mark is never closed")
        fault = None
        if any(cells[len(header) :]):
            fault = f"has more cells than the header; put quotes around a cell with {delimiter!r}"
        elif not app or not policy:
            fault = f"gives no {'policy' if app else 'app'}"
        # An app's first row is known by the app alone, so that a new policy replaces its report.
        identity = (app, policy, seen[app, policy]) if seen[app] else app
        seen.update([app, (app, policy)])
        yield Row(line, app, policy, _name(app, identity), fault and f"line {line} {fault}")


def _header(lines: list[str]) -> tables.Header:
    header = tables.find_header(lines, lambda cells: set(_COLUMNS) <= set(map(str.lower, cells)))
    if header is None:
        raise ValueError("has no header row with the columns app and policy")
    names = [cell.lower() for cell in header.cells]
    if twice := [column for column in _COLUMNS if names.count(column) > 1]:
        raise ValueError(f"line {header.line}: two columns are called {twice[0]!r}")
    return header._replace(cells=names)


def _name(app: str, identity: object) -> str:
    """The app's file name, made safe for any file system, and a tag that tells like ones apart."""
    file = re.split(r"[/\\]", app.partition("?")[0].rstrip("/\\"))[-1]
    stem = re.sub(r"[^A-Za-z0-9_.]+", "-", file.rpartition(".")[0] or file).strip(".-")[:60]
    return f"{stem or 'app'}-{hashlib.sha256(ascii(identity).encode()).hexdigest()[:10]}"
