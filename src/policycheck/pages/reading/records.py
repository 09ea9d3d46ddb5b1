"""Reads pages from a URL list, a CSV or JSON Lines file, a WARC or WET crawl, or saved files."""

import io
import re
import zlib
from collections.abc import Iterable, Iterator
from gzip import BadGzipFile
from pathlib import Path
from typing import Any

from policycheck.errors import InputError
from policycheck.model.base import Gap
from policycheck.pages.inputs import LONGEST_TEXT, Record
from policycheck.pages.reading import markup, saved, streams
from policycheck.runtime import tables

URL_HEADINGS = ("url", "urls", "uri", "pageurl", "link", "address", "website", "site", "domain")
_COLUMNS = {
    "url": URL_HEADINGS,
    "title": ("title", "pagetitle", "headline"),
    "description": ("description", "summary"),
    "text": ("text", "content", "body"),
}
_ADDRESS = re.compile(
    r"[a-z][a-z0-9+.-]*://[^\s/]|(?://)?(?:[\w-]+\.)+(?:[^\W\d][\w-]+|(?<=\d\.)\d+(?=[:/]))\.?(?:[:/?#]|$)",
    re.IGNORECASE,
)
_CHUNK_RECORDS = 10_000
_CHUNK_CHARACTERS = 2_000_000


def is_address(text: str) -> bool:
    return text.startswith(("http://", "https://")) or _ADDRESS.match(text) is not None


class PageFile:
    """The pages of one file, in chunks of bounded size. `gaps` is whole once they are read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._skipped = 0
        self._first_skipped = ""
        self._cut_short = False
        self._blank: list[str] = []

    def chunks(self) -> Iterator[list[Record]]:
        chunk: list[Record] = []
        size = 0
        for record in self._records():
            if len(chunk) == _CHUNK_RECORDS or size > _CHUNK_CHARACTERS:
                yield chunk
                chunk, size = [], 0
            chunk.append(record)
            size += len(record.url) + len(record.title) + len(record.text)
        if not chunk:
            raise InputError(
                f"{self.path}: holds no web address; give one on each line, a CSV file with a "
                "`url` column, a WARC or WET file, or pages saved as HTML"
            )
        yield chunk

    @property
    def gaps(self) -> tuple[Gap, ...]:
        gaps = []
        if self._skipped:
            message = (
                f"Lines that hold no web address were left out: {self._skipped:,}. "
                f"The first is “{self._first_skipped}”."
            )
            gaps.append(Gap(kind="pages-skipped", message=message))
        if self._blank:
            message = (
                f"Saved pages with neither text nor an address were left out: {len(self._blank):,}."
                f" The first is {self._blank[0]}."
            )
            gaps.append(Gap(kind="pages-skipped", message=message))
        if self._cut_short:
            message = "The crawl is cut off or damaged. Only the pages before that were read."
            gaps.append(Gap(kind="pages-cut-off", message=message))
        return tuple(gaps)

    def _records(self) -> Iterator[Record]:
        if self.path.is_dir():
            for path in saved.in_folder(self.path):
                with streams.opened(path) as stream:
                    yield from self._saved(stream, path.relative_to(self.path).as_posix())
            return
        with streams.opened(self.path) as stream:
            if saved.is_page(self.path, stream.peek(1024)):
                yield from self._saved(stream, self.path.name)
                return
            if stream.peek(5).startswith(b"WARC/"):
                yield from self._crawl(stream)
                return
            first, lines = streams.head(streams.lines(stream, self.path))
            if rows := streams.named_rows(first, lines, _COLUMNS, self.path):
                yield from self._table(rows)
            elif delimiter := _delimiter(first, self.path):
                yield from self._list(
                    _address_cell(row) for _, row in tables.rows(lines, delimiter)
                )
            else:
                yield from self._list(lines)

    def _saved(self, stream: io.BufferedReader, name: str) -> Iterator[Record]:
        record = saved.read(stream, name)
        if record.url or record.title or record.text:
            yield record
        else:
            self._blank.append(name)

    def _list(self, lines: Iterable[str]) -> Iterator[Record]:
        for line in lines:
            url = line.strip().strip("\"'<>")
            if is_address(url):
                yield Record(url)
            elif url and not url.startswith(("#", "```")):
                self._skip(url)

    def _table(self, rows: Iterable[list[str]]) -> Iterator[Record]:
        for url, title, description, text in rows:
            if title or description or text or is_address(url):
                yield Record(url, title, f"{description} {text}".strip()[:LONGEST_TEXT])
            elif not url.startswith("```"):
                self._skip(url)

    def _skip(self, line: str) -> None:
        self._first_skipped = self._first_skipped or line[:80]
        self._skipped += 1

    def _crawl(self, stream: io.BufferedReader) -> Iterator[Record]:
        from warcio.archiveiterator import WARCIterator
        from warcio.exceptions import ArchiveLoadFailed

        watched = _Ending(stream)
        try:
            for entry in WARCIterator(watched):
                url = entry.rec_headers.get_header("WARC-Target-URI") or ""
                if entry.rec_type in ("response", "resource", "conversion") and is_address(url):
                    yield _crawled(url, entry)
                while entry.raw_stream.read(markup.MOST_BYTES):
                    pass
                self._cut_short |= entry.length is None or entry.raw_stream.limit > 0
        except (ArchiveLoadFailed, AttributeError):
            # The last is warcio's answer to a header that is cut off.
            self._cut_short = True
        self._cut_short |= not watched.is_whole


class _Ending:
    """Sees how a crawl ends. warcio takes any end of the data for the end of the last record."""

    def __init__(self, stream: io.BufferedReader) -> None:
        self._stream = stream
        self._tail = b""
        self._damaged = False

    def read(self, size: int) -> bytes:
        try:
            data = b"" if self._damaged else self._stream.read1(size)
        except (EOFError, zlib.error, BadGzipFile):
            data, self._damaged = b"", True
        self._tail = (self._tail + data[-4:])[-4:]
        return data

    @property
    def is_whole(self) -> bool:
        return not self._damaged and self._tail.replace(b"\r", b"").endswith(b"\n\n")


def _crawled(url: str, entry: Any) -> Record:
    """An error page, a redirect or an image is judged by its address alone."""
    http = entry.http_headers
    if http and http.get_statuscode() != "200":
        return Record(url)
    body = entry.content_stream().read(markup.MOST_BYTES)
    if entry.rec_type == "conversion":  # WET: the first line is the title.
        title, _, text = body[: 2 * LONGEST_TEXT].decode(errors="replace").partition("\n")
        return Record(url, title.strip(), text.strip()) if text.strip() else Record(url, "", title)
    content_type = (http or entry.rec_headers).get_header("Content-Type") or "text/html"
    return Record(url, *(markup.content(body, content_type) or ()))


def _delimiter(first: list[str], path: Path) -> str | None:
    """For a table without a header, such as a ranking of sites. Commas also occur in addresses."""
    lines = [line for line in first if line.strip() and not line.startswith("#")]
    for mark in "\t;,":
        if lines and all(mark in line for line in lines):
            is_list = all(is_address(line) for line in lines)
            if mark == "\t" or not is_list or ".csv" in path.name.lower():
                return mark
    return None


def _address_cell(row: list[str]) -> str:
    return next((cell for cell in row if is_address(cell)), " ".join(row))
