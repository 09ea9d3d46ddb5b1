"""Turns the bytes of a user's file into text."""

from charset_normalizer import CharsetMatch, from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


def decode(data: bytes) -> str:
    """Read what a byte order mark says, else UTF-8 if it is that, else Windows-1252."""
    return str(_match(data) or "").lstrip("\ufeff")


def encoding_of(start: bytes) -> str:
    """Name the codec for a stream that begins so. `start` may end within a character."""
    end = next((at for at in range(len(start) // 4 * 4, 0, -4) if start[at - 1] < 0x80), 0)
    match = _match(start[:end])
    return match.encoding if match and match.encoding != "utf_8" else "utf_8_sig"


def _match(data: bytes) -> CharsetMatch | None:
    # With a sample of one byte, nothing is chosen for looking likelier: "°" would become "Â°".
    return from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=10,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
