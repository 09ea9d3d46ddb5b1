"""A block while its reader and the passes after it still work on it."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from policycheck.errors import InputError
from policycheck.model.base import Gap
from policycheck.model.document import BlockKind
from policycheck.policy.documents.shapes import Marker

MAX_BLOCKS = 100_000
MINOR = 100
"""Headings that we infer rank from here on, below all that the markup declares."""

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_COMPATIBLE = re.compile("[\ufb00-\ufb06\uff01-\uff5e]")
_TWICE_ENCODED = re.compile("â€[™œ˜“”¦¢\x9d]|Â\xa0")

Place = tuple[int, int | None, int | None]
"""An offset in the text, with its line and page."""


@dataclass(slots=True, eq=False)
class CellPlace:
    """Where in a table a block stands. Blocks of one cell share one of these."""

    table: object
    row: int
    column: int
    header: bool = False
    column_heading: str | None = None
    row_heading: str | None = None


@dataclass(slots=True, eq=False)
class Region:
    """A part of a web page whose markup says that it is not the content."""

    kind: Literal["furniture", "suspect", "banner", "overlay", "consent_tool"]
    """`suspect` goes only by a class name or a tag that content also uses. A `banner`
    is named for cookies or consent, as a section may be; an `overlay` also floats over the page."""
    outer: "Region | None"


class Origin(NamedTuple):
    """Where on a web page a draft stood."""

    element: Any = None
    region: Region | None = None
    href: str | None = None
    """Set where all of the text is a link or a button."""


@dataclass(slots=True, eq=False)
class Draft:
    text: str
    places: list[Place]
    kind: BlockKind = "paragraph"
    rank: int = 0
    """Orders headings, and items: a higher rank nests within a lower one."""
    number: str | None = None
    cell: CellPlace | None = None
    bold: bool = False
    follows: bool = False
    """Only a line break parts it from the draft before."""
    full: bool | None = None
    """The line reaches the right margin. None where only its length can tell."""
    indent: int = 0
    box: tuple[object, ...] = ()
    """The accordions that hold it. A heading's scope ends with its accordion."""
    origin: Origin = field(default_factory=Origin)

    def extend(self, other: "Draft") -> None:
        """Add the next line of the same paragraph."""
        glued = self.text.endswith("-") and self.text[-2:-1].isalpha()
        self.text += "" if glued or not self.text else " "
        self.places += [(len(self.text) + at, line, page) for at, line, page in other.places]
        self.text += other.text
        self.bold &= other.bold
        self.full = other.full

    def strip(self, mark: Marker) -> None:
        """Take a bullet or number off the start."""
        count = mark.length
        if mark.label:
            self.number = self.text[:count].strip()
        self.text = self.text[count:]
        self.places = [(max(at - count, 0), line, page) for at, line, page in self.places]


@dataclass
class Reading:
    """What a format's reader found."""

    drafts: list[Draft]
    title: str = ""
    gaps: list[Gap] = field(default_factory=list)
    links: int = 0
    """Navigation links left out, which show that this is a page of a site."""
    asides: list[str] = field(default_factory=list)
    """Text that is no part of a policy, but may say why there is none."""
    scripted: bool = False
    login: bool = False
    elsewhere: str | None = None
    """The address of a frame or a redirect that may hold the policy."""


def line_draft(text: str, line: int | None = None, page: int | None = None) -> Draft:
    return Draft(clean(text), [(0, line, page)])


def clean(text: str) -> str:
    """Return text with single spaces, and without characters that would split or hide a word."""
    if not text.isascii() or not text.isprintable():
        text = _INVISIBLE.sub("", _TWICE_ENCODED.sub(_repair, text))
        text = _COMPATIBLE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        text = unicodedata.normalize("NFC", text)
    return " ".join(text.split())


def _repair(found: re.Match[str]) -> str:
    """Many live pages say "donâ€™t", which would otherwise lose its negation."""
    with suppress(UnicodeError):
        return found[0].encode("cp1252").decode()
    return "”"


def check_count(count: int) -> None:
    if count > MAX_BLOCKS:
        raise InputError(f"more than the limit of {MAX_BLOCKS:,} lines, paragraphs and cells")
