"""The numbers that Word shows before paragraphs. A file holds only the rules for counting them."""

import re
from typing import Any

from policycheck.policy.documents.draft import clean
from policycheck.policy.documents.formats.docx.properties import (
    ON,
    W,
    by_id,
    inherited,
    integer,
    value,
)
from policycheck.policy.documents.formats.numbering import spelled

_LEVELS = 9
_LONGEST_PATTERN = 60
_KINDS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_PLACEHOLDER = re.compile(r"%([1-9])")


class _List:
    """One `num` of the file. Those of one definition go on counting from each other."""

    def __init__(self, element: Any, definition: Any, counts: dict[int, int]) -> None:
        overrides = by_id(element, "lvlOverride", "ilvl")
        own = {at: level for at, one in overrides.items() for level in one.findall(f"{W}lvl")}
        levels = by_id(definition, "lvl", "ilvl") | own
        self.levels = {at: levels[str(at)] for at in range(_LEVELS) if str(at) in levels}
        self._counts = counts
        self._restarts = {
            integer(at, 0): integer(start, 1)
            for at, one in overrides.items()
            if (start := value(one, "startOverride"))
        }

    def count(self, depth: int) -> str | None:
        """Return the next number at a depth. None for a bullet."""
        for at, level in self.levels.items():
            start = integer(value(level, "start"), 0)
            if at > depth:
                if depth < integer(value(level, "lvlRestart"), at):
                    self._counts.pop(at, None)
            elif at in self._restarts:
                self._counts[at] = self._restarts.pop(at)
            else:
                self._counts[at] = self._counts[at] + (at == depth) if at in self._counts else start
        level = self.levels[depth]
        pattern = (value(level, "lvlText") or "")[:_LONGEST_PATTERN]
        if value(level, "numFmt") in ("bullet", "none") or not _PLACEHOLDER.search(pattern):
            return None
        in_digits = value(level, "isLgl") in ON
        shown = _PLACEHOLDER.sub(lambda found: self._spelled(int(found[1]) - 1, in_digits), pattern)
        return clean(shown) or None

    def _spelled(self, depth: int, in_digits: bool) -> str:
        if depth not in self._counts or depth not in self.levels:
            return ""
        style, count = value(self.levels[depth], "numFmt") or "", self._counts[depth]
        if style == "decimalZero":
            return f"{count:02}"
        return spelled(count, "1" if in_digits else _KINDS.get(style, "1"))


class Clauses:
    """Counts through a document's paragraphs, in their order."""

    def __init__(self, numbering: Any, styles: dict[str | None, Any]) -> None:
        self._styles = styles
        definitions = by_id(numbering, "abstractNum", "abstractNumId")
        # A definition may only name a list style, which another one defines.
        of_styles = {link: one for one in definitions.values() if (link := value(one, "styleLink"))}
        counts: dict[Any, dict[int, int]] = {}
        self._lists: dict[str | None, _List] = {}
        for name, element in by_id(numbering, "num", "numId").items():
            if (named := definitions.get(value(element, "abstractNumId"))) is not None:
                definition = of_styles.get(value(named, "numStyleLink") or "", named)
                self._lists[name] = _List(element, definition, counts.setdefault(definition, {}))

    def number(self, paragraph: Any) -> str | None:
        """Count a paragraph, and return its number if it shows one."""
        found = self._lists.get(inherited(paragraph, self._styles, "numPr", "numId"))
        is_deleted = any(value(paragraph, "pPr", "rPr", x) is not None for x in ("del", "moveFrom"))
        if found is None or is_deleted:
            return None
        style = value(paragraph, "pPr", "pStyle")
        linked = (at for at, one in found.levels.items() if style and value(one, "pStyle") == style)
        depth = integer(inherited(paragraph, self._styles, "numPr", "ilvl"), next(linked, 0))
        return found.count(depth) if depth in found.levels else None
