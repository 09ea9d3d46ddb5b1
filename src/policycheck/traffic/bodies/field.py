"""A value that was sent, with the names and encodings around it."""

import re
from collections.abc import Set
from typing import NamedTuple

MAX_FIELDS = 200_000
"""In one request."""
_KEY_PARTS = re.compile(r"[^.\[\]]+")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\ufffd]")


class BodyField(NamedTuple):
    keys: tuple[str, ...]
    """Its name and the names of the objects around it, outermost first."""
    value: str
    layers: tuple[str, ...] = ()
    neighbours: Set[str] = frozenset()
    """Plain names of the fields in the same object."""
    upload: str | None = None
    """For an uploaded file, its data type."""
    opaque: int = 0
    """For a long value that decodes to nothing readable, its length."""

    def under(self, layer: str) -> "BodyField":
        return BodyField(self.keys, "", (*self.layers, layer), self.neighbours)

    def holding(self, value: str) -> "BodyField":
        return BodyField(self.keys, value, self.layers, self.neighbours)


def key_parts(key: str) -> tuple[str, ...]:
    """Split `user[email]` and `device.model`."""
    if "." not in key and "[" not in key:
        return (key,) if key else ()
    return tuple(part for part in _KEY_PARTS.findall(key[:300]) if not part.isdecimal())


def as_text(data: bytes, strays: int = 0) -> str | None:
    """Return UTF-8 text, unless more than `strays` characters are no text."""
    text = data.decode(errors="replace")
    for seen, _ in enumerate(_NOT_TEXT.finditer(text)):
        if seen == strays:
            return None
    return text


def as_bytes(text: str) -> bytes:
    """Return UTF-8, with the bytes that were kept as lone surrogates."""
    try:
        return text.encode(errors="surrogateescape")
    except UnicodeError:
        return text.encode(errors="replace")
