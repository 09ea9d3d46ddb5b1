"""Takes the page out of the single file that a browser saves it as."""

import re
from email import message_from_bytes

from policycheck.errors import InputError

_START = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*((?:[\w-]+:.*\n(?:[ \t].*\n)*)*Content-Type:\s*multipart/related)", re.I
)


def page_in(data: bytes) -> bytes | None:
    """Return an MHTML file's main page, or None for any other file."""
    if not (start := _START.match(_tidy(data[:8192]))):
        return None
    try:
        parts = list(message_from_bytes(_tidy(data)[start.start(1) :]).walk())
    except (RecursionError, ValueError):
        parts = []
    for part in parts:
        # The page comes before its frames.
        if part.get_content_type() in ("text/html", "application/xhtml+xml"):
            page = part.get_payload(decode=True)
            return page if isinstance(page, bytes) else b""
    raise InputError("this web archive holds no page; save the page again, or as HTML or PDF")


def _tidy(data: bytes) -> bytes:
    """An editor's line ends and trailing spaces would break the joining of wrapped lines."""
    return b"\n".join(line.rstrip(b" \t") for line in data.splitlines())
