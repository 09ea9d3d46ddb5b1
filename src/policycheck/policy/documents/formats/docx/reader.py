"""Reads a Word document."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from typing import Any

import docx
from docx.opc.exceptions import OpcError
from lxml import etree

from policycheck.catalog.text.documents import DocumentRules
from policycheck.errors import InputError
from policycheck.policy.documents.draft import Draft, Reading, check_count, line_draft
from policycheck.policy.documents.formats.docx.clauses import Clauses
from policycheck.policy.documents.formats.docx.properties import (
    ON,
    W,
    by_id,
    inherited,
    integer,
    value,
)
from policycheck.policy.documents.tables import RawCell, lay_out

_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_CHARACTERS = {f"{W}tab": " ", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
_DAMAGE = (
    OpcError,
    KeyError,
    ValueError,
    EOFError,
    RuntimeError,
    AttributeError,
    zipfile.BadZipFile,
    zlib.error,
    etree.XMLSyntaxError,
)


def read_docx(data: bytes, rules: DocumentRules) -> Reading:
    try:
        document = docx.Document(io.BytesIO(data))
        body, styles = document.element.body, document.styles.element
        notes = _parts(document, "/footnotes", "/endnotes")
        numbering = next(iter(_parts(document, "/numbering")), etree.Element("none"))
    except _DAMAGE as error:
        raise InputError("the Word document is damaged; save it again, or as PDF") from error
    reader = _WordReader(styles, numbering, rules)
    parts = [] if body is None else [body]
    return Reading([draft for part in (*parts, *notes) for draft in reader.blocks(part)])


def _parts(document: Any, *endings: str) -> list[Any]:
    return [
        etree.fromstring(relation.target_part.blob, etree.XMLParser(resolve_entities=False))
        for relation in document.part.rels.values()
        if relation.reltype.endswith(endings)
    ]


def _children(element: Any, *tags: str) -> Iterator[Any]:
    """Yield the nearest descendants with these tags, through content controls and revisions."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in (_FALLBACK, f"{W}del", f"{W}moveFrom"):
            yield from _children(child, *tags)


class _WordReader:
    def __init__(self, styles: Any, numbering: Any, rules: DocumentRules) -> None:
        self._styles = by_id(styles, "style", "styleId")
        self._clauses = Clauses(numbering, self._styles)
        self._rules = rules
        self._page = 1
        self._page_has_text = False
        self._count = 0

    def blocks(self, container: Any) -> list[Draft]:
        drafts: list[Draft] = []
        for element in _children(container, f"{W}p", f"{W}tbl"):
            if element.tag == f"{W}tbl":
                drafts += self._table(element)
                continue
            drafts += self._paragraph(element)
            for text_box in _children(element, f"{W}txbxContent"):
                drafts += self.blocks(text_box)
        return drafts

    def _table(self, table: Any) -> list[Draft]:
        rows: list[list[RawCell]] = []
        above: dict[int, RawCell] = {}
        for row in _children(table, f"{W}tr"):
            header = value(row, "trPr", "tblHeader") in ON
            rows.append([])
            column = 0
            for element in _children(row, f"{W}tc"):
                span = max(integer(value(element, "tcPr", "gridSpan"), 1), 1)
                if value(element, "tcPr", "vMerge") in ("", "continue") and column in above:
                    above[column].rows += 1
                else:
                    above[column] = RawCell(self.blocks(element), header, span)
                    rows[-1].append(above[column])
                column += span
        return lay_out(rows, self._rules)

    def _paragraph(self, paragraph: Any) -> list[Draft]:
        style = self._styles.get(value(paragraph, "pPr", "pStyle"), paragraph)
        name = (value(style, "name") or "").lower()
        text, bold, page = self._text(paragraph, style)
        if name.startswith("toc"):
            return []
        drafts = [draft for line in text.split("\n") if (draft := line_draft(line, page=page)).text]
        self._count += len(drafts)
        check_count(self._count)

        number = self._clauses.number(paragraph)
        if drafts:
            drafts[0].number = number
        setting = partial(inherited, paragraph, self._styles)
        depth = integer(re.sub(r"\D", "", name), 1)
        outline = integer(setting("outlineLvl"), 9)
        for index, draft in enumerate(drafts):
            draft.bold, draft.follows = bold, index > 0
            if name == "title" or name.startswith("heading") or outline < 9:
                draft.kind = "heading"
                draft.rank = 1 if name == "title" else 1 + (depth if outline == 9 else outline + 1)
            elif setting("numPr", "numId") not in (None, "0"):
                level = integer(setting("numPr", "ilvl"), depth - 1)
                # A bold entry of the outermost list is the title of a numbered section.
                if not (bold and level == 0 and setting("keepNext") is not None):
                    draft.kind, draft.rank = "item", 10 * (level + 1)
        return drafts

    def _text(self, paragraph: Any, style: Any) -> tuple[str, bool, int]:
        """Return a paragraph's text, whether all of it is bold, and the page where it starts."""
        parts: list[str] = []
        bold, page = True, 0
        for run in _children(paragraph, f"{W}r"):
            if value(run, "rPr", "strike") in ON:
                continue
            sources = (run, self._styles.get(value(run, "rPr", "rStyle"), run), style)
            weight = next((w for s in sources if (w := value(s, "rPr", "b")) is not None), "0")
            for part in run:
                if part.tag == f"{W}lastRenderedPageBreak" or part.get(f"{W}type") == "page":
                    # Word marks a typed page break a second time when it lays the page out.
                    self._page += self._page_has_text
                    self._page_has_text = False
                if part.tag == f"{W}t" and part.text:
                    self._page_has_text, page = True, page or self._page
                    bold &= weight not in ("0", "false") or not any(map(str.isalpha, part.text))
                    parts.append(part.text)
                else:
                    parts.append(_CHARACTERS.get(part.tag, ""))
        return "".join(parts), bold, page or self._page
