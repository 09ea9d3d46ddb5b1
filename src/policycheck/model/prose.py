"""Small helpers for the sentences that checks and reports write."""

from collections.abc import Iterable


def capital(text: str) -> str:
    """Upper the first letter only, so that "advertising ID" keeps its "ID"."""
    return text[:1].upper() + text[1:]


def count(number: int, noun: str, plural: str | None = None) -> str:
    """Return "1 flow" or "1,200 flows"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Iterable[str]) -> str:
    """Return "a", "a and b" or "a, b and c"."""
    *others, last = list(dict.fromkeys(words)) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def short(member: str) -> str:
    """Drop the package: `Location.getLatitude`."""
    return member if " " in member else ".".join(member.split(".")[-2:])
