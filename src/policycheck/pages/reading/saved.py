"""Reads pages as a browser saves them: HTML or MHTML, alone or in a folder."""

import email
import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from typing import BinaryIO

from policycheck.pages.inputs import Record
from policycheck.pages.reading import markup
from policycheck.runtime.files import explained

_ARCHIVES = (".mhtml", ".mht")
_SUFFIXES = (".html", ".htm", ".xhtml", *_ARCHIVES)
_MOST_BYTES = 20 * 2**20
"""An archive holds its images too."""
_MARKUP = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|head|!--)", re.I)
_CHARSET = re.compile(rb"""<meta[^>]{0,200}charset=["']?([\w-]+)""", re.I)
_ADDRESSES = tuple(
    re.compile(pattern + r"""(https?://[^\s"'<>]+)""", re.I)
    for pattern in (
        r"<!-- saved from url=\(\d+\)",
        r"Page saved with SingleFile\s+url: ",
        r"""<link(?=[^<>]{0,2000}rel=["']?canonical)[^<>]{0,2000}href=["']?""",
        r"""<meta(?=[^<>]{0,2000}["']og:url)[^<>]{0,2000}content=["']?""",
    )
)


def is_page(path: Path, start: bytes) -> bool:
    return path.suffix.lower() in _SUFFIXES or _MARKUP.match(start) is not None


def in_folder(folder: Path) -> Iterator[Path]:
    """A browser keeps the frames of `a.html` in `a_files`. They are no pages of their own."""
    with explained(folder, "read"):
        entries = sorted(folder.iterdir())
    pages = [one for one in entries if one.suffix.lower() in _SUFFIXES and one.is_file()]
    yield from (page for page in pages if not page.name.startswith("._"))
    parts = {f"{page.stem}_files" for page in pages}
    for one in entries:
        if one.is_dir() and not one.is_symlink() and one.name not in parts:
            yield from in_folder(one)


def read(stream: BinaryIO, name: str) -> Record:
    """The address is the one that the browser or the page itself gives, if any."""
    body, url, charset = stream.read(_MOST_BYTES), "", None
    if name.lower().endswith(_ARCHIVES):
        archive = email.message_from_bytes(body)
        page = next((one for one in archive.walk() if one.get_content_type() == "text/html"), None)
        content = page.get_payload(decode=True) if page else None
        body = content if isinstance(content, bytes) else b""
        if page:
            url, charset = str(page.get("Content-Location", "")), page.get_content_charset()
    text = _decoded(body[: markup.MOST_BYTES], charset)
    if not url.startswith(("http://", "https://")):
        found = (pattern.search(text) for pattern in _ADDRESSES)
        url = next((unescape(one[1]) for one in found if one), "")
    return Record(url, *markup.html_content(text.encode(errors="replace")), file=name)


def _decoded(body: bytes, charset: str | None) -> str:
    if body.startswith((b"\xff\xfe", b"\xfe\xff")):
        return body.decode("utf-16", "replace")
    declared = _CHARSET.search(body[:4096])
    try:
        return body.decode(charset or (declared[1].decode() if declared else "utf-8"), "replace")
    except (LookupError, UnicodeError):
        return body.decode(errors="replace")
