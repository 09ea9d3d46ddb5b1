"""The numbers that a browser shows before the items of an ordered list, and how one is spelled."""

import re

from lxml.etree import _Element as Element

_STYLE = re.compile(r"list-style(?:-type)?\s*:\s*([\w-]+)", re.I)
_STYLES = {
    "decimal": "1",
    "lower-alpha": "a",
    "lower-latin": "a",
    "upper-alpha": "A",
    "upper-latin": "A",
    "lower-roman": "i",
    "upper-roman": "I",
}
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_SERIES = {
    "a": tuple("abcdefghijklmnopqrstuvwxyz"),
    "i": tuple(tens + units for tens in ("", "x", "xx", "xxx", "xl") for units in _UNITS)[1:],
}
_INTEGER = re.compile(r"\s*(-?[0-9]{1,6})\s*")


class Numbering:
    """Counts through one `ol` element."""

    def __init__(self, element: Element) -> None:
        self._type = _type(element, "1")
        self._step = 1 if element.get("reversed") is None else -1
        first = 1 if self._step > 0 else len(element.findall("li"))
        self._next = _integer(element.get("start", ""), first)

    def number(self, item: Element) -> str | None:
        """The next item's. None where its style shows a bullet, or nothing."""
        value = _integer(item.get("value", ""), self._next)
        self._next = value + self._step
        kind = _type(item, self._type)
        return None if kind is None else f"{spelled(value, kind)}."


def spelled(value: int, kind: str) -> str:
    """Write a number in the series whose first is `kind`: 1, a, A, i or I."""
    series = _SERIES.get(kind.lower(), ())
    label = series[value - 1] if 0 < value <= len(series) else str(value)
    return label.upper() if kind.isupper() else label


def _type(element: Element, inherited: str | None) -> str | None:
    style = _STYLE.search(element.get("style", ""))
    return _STYLES.get(style[1].lower()) if style else element.get("type", inherited)


def _integer(text: str, default: int) -> int:
    found = _INTEGER.fullmatch(text)
    return int(found[1]) if found else default
