"""Reads the properties of a Word document's elements, and those that their styles give them."""

from typing import Any

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
ON = ("", "1", "true")
"""The values of a property that is switched on."""


def value(element: Any, *path: str) -> str | None:
    """Return a property's value: "" where it is set without one, None where it is not set."""
    found = element.find("/".join(W + step for step in path))
    return None if found is None else str(found.get(f"{W}val", ""))


def integer(text: str | None, default: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 6 else default


def by_id(root: Any, tag: str, attribute: str) -> dict[str | None, Any]:
    return {child.get(W + attribute): child for child in root.iterchildren(W + tag)}


def inherited(paragraph: Any, styles: dict[str | None, Any], *path: str) -> str | None:
    """A paragraph's property, or else that of its style or of a style that this is based on."""
    found, name = value(paragraph, "pPr", *path), value(paragraph, "pPr", "pStyle")
    seen = set()
    while found is None and name in styles and name not in seen:
        seen.add(name)
        found, name = value(styles[name], "pPr", *path), value(styles[name], "basedOn")
    return found
