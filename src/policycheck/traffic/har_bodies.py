"""Recovers a body from the text that a HAR file holds, and tells whether that is all of it."""

import binascii
import json
import re
from contextlib import suppress
from typing import NamedTuple

from policycheck.traffic.bodies.field import as_bytes
from policycheck.traffic.unread import Cause

_BINARY = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\x80-\x9f]")
_STAND_IN = re.compile(
    r"[\[<(]+[\w ,.:/-]{0,60}?"
    r"(?:binary|omitted|truncated|redacted|removed|too large|not captured|unavailable)"
    r"[\w ,.:/-]{0,60}[\]>)]+",
    re.I,
)
_JSON = re.compile(r'\s*(?:\{\s*"|\[\s*[{\["])')
_PACKING = 32
"""Bytes by which compression can make a short body longer."""


class RecordedBody(NamedTuple):
    data: bytes
    fault: Cause | None = None


def is_stand_in(text: str) -> bool:
    """Whether an exporter wrote this in place of content, as in "(binary)"."""
    return bool(_STAND_IN.fullmatch(text.strip()))


def recover(text: str, base64: bool, size: int | None = None, packed: bool = False) -> RecordedBody:
    """`size` is what was sent. If that was `packed`, the exporter may have unpacked it."""
    if is_stand_in(text):
        return RecordedBody(b"", Cause.MISSING)
    data = _bytes(text, base64, size)
    if len(data) == size:
        return RecordedBody(data)
    if "\ufffd" in text and (_BINARY.search(text) or text.count("\ufffd") > len(text) / 16):
        return RecordedBody(data, Cause.MANGLED)
    short = size is not None and len(data) + (_PACKING if packed else 0) < size
    return RecordedBody(data, Cause.CUT if _is_cut(data, short) else None)


def _bytes(text: str, base64: bool, size: int | None) -> bytes:
    if base64 and text.isascii() and not _JSON.match(text):
        with suppress(ValueError):
            return binascii.a2b_base64(text.replace("-", "+").replace("_", "/") + "==")
    data = as_bytes(text)
    if len(data) != size and (len(text) == size or _BINARY.search(text)):
        with suppress(UnicodeError):
            return text.encode("latin-1")  # Browsers write binary bodies one byte a character.
    return data


def _is_cut(data: bytes, short: bool) -> bool:
    """JSON shows by itself whether it ends, and exporters that reformat it change its size."""
    text = data.decode(errors="replace").strip()
    if not _JSON.match(text):
        return short
    try:
        json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        unclosed = text.count("{") + text.count("[") > text.count("}") + text.count("]")
        return short or unclosed or error.msg.startswith("Unterminated")
    except (RecursionError, ValueError):
        return short
    return False
