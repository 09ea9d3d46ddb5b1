"""Reads the listings of a web directory: Curlie's TSV files, DMOZ's RDF, or a table."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from policycheck.errors import InputError
from policycheck.pages.inputs import Record
from policycheck.pages.reading import streams
from policycheck.pages.reading.records import URL_HEADINGS

_COLUMNS = {
    "url": URL_HEADINGS,
    "title": ("title",),
    "description": ("description", "text"),
    "path": ("path", "categorypath", "category", "topic", "label"),
}
_CONTENT, _STRUCTURE = "-c.tsv", "-s.tsv"


class Listing(NamedTuple):
    page: Record
    path: str
    """As `Top/Health/Conditions_and_Diseases`."""


def listings(dumps: Iterable[Path]) -> Iterator[Listing]:
    for dump in dumps:
        found = False
        for path in sorted(dump.rglob(f"*{_CONTENT}*")) if dump.is_dir() else [dump]:
            for listing in _curlie(path) if _CONTENT in path.name else _file(path):
                if listing.page.url and listing.path:
                    found = True
                    yield listing
        if not found:
            raise InputError(
                f"{dump}: holds no listing; give Curlie's unpacked folder, DMOZ's content.rdf.u8, "
                "or a CSV file with the columns `url` and `path`"
            )


def _file(path: Path) -> Iterator[Listing]:
    with streams.opened(path) as stream:
        start = stream.peek(512)
        if start[257:262] == b"ustar":
            raise InputError(f"{path}: is an archive; unpack it, and give the folder")
        if start.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<"):
            yield from _rdf(stream, path)
            return
        first, lines = streams.head(streams.lines(stream, path))
        for url, title, text, topic in streams.named_rows(first, lines, _COLUMNS, path) or ():
            yield Listing(Record(url, title, text), topic)


def _curlie(content: Path) -> Iterator[Listing]:
    """Sites are URL, title, description and category id. The file beside them names the ids."""
    structure = content.with_name(content.name.replace(_CONTENT, _STRUCTURE))
    paths = {row[0]: row[1] for row in _tab_rows(structure) if len(row) > 1}
    for row in _tab_rows(content):
        if len(row) > 3:
            yield Listing(Record(row[0], row[1], row[2]), paths.get(row[3], ""))


def _tab_rows(path: Path) -> Iterator[list[str]]:
    with streams.opened(path) as stream:
        for line in streams.lines(stream, path):
            yield [cell.strip() for cell in line.split("\t")]


def _rdf(stream: io.BufferedReader, path: Path) -> Iterator[Listing]:
    from lxml import etree

    # The published dumps hold bytes that XML forbids.
    tags = ("{*}ExternalPage", "{*}Topic")
    events = etree.iterparse(stream, tag=tags, recover=True, resolve_entities=False)
    try:
        for _, element in events:
            fields = (
                element.findtext(f"{{*}}{name}") for name in ("Title", "Description", "topic")
            )
            title, text, topic = ((field or "").strip() for field in fields)
            yield Listing(Record(element.get("about", ""), title, text), topic)
            while element.getprevious() is not None:
                del element.getparent()[0]
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path}: is not XML: {error}") from error
