"""Reads a PDF into lines, with the page's geometry to tell paragraphs, headings and tables."""

import ctypes
import re
import threading
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from policycheck.catalog.text.documents import DocumentRules
from policycheck.errors import InputError
from policycheck.model.base import Gap
from policycheck.policy.documents.draft import Draft, Reading, check_count, line_draft
from policycheck.policy.documents.formats.pdf_grid import Box, Grid, find_grids
from policycheck.policy.documents.shapes import marker
from policycheck.policy.documents.tables import RawCell, lay_out

MAX_PAGES = 1000
_PDFIUM = threading.Lock()
"""PDFium is not safe to call from two threads."""
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_WORD = re.compile(r"\S+")
_HYPHEN = re.compile("[\x02\ufffe]")
_UNMAPPED = re.compile("[\x00\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_PAGE_NUMBER = re.compile(r"\W*(?:page )?#(?: ?(?:/|of) ?#)?\W*", re.I)
_CONTENTS_ENTRY = re.compile(r"[. ]{8}\d{1,3}$")


@dataclass(eq=False)
class _Line:
    draft: Draft
    box: Box
    size: float
    cell: tuple[Grid, int, int] | None = None
    columns: tuple[str, ...] = ()
    """Its parts, where wide gaps divide it as in a table without lines."""


def read_pdf(data: bytes, rules: DocumentRules) -> Reading:
    with _PDFIUM:
        pages, unread = _read_pages(data)
    legible = (page for number, page in enumerate(pages, 1) if number not in unread)
    if unread and sum(len(line.draft.text) for page in legible for line in page) < 20:
        raise InputError(
            "the PDF has no readable text, as with a scan; "
            "run OCR on it, or pass the document that it was made from"
        )
    pages = _without_running_lines(pages)
    lines = [line for page in pages for line in page]
    _mark_flow(pages)
    _mark_headings(lines)
    reading = Reading(_with_tables(lines, rules))
    if unread:
        numbers = ", ".join(map(str, unread[:10])) + (" and more" if unread[10:] else "")
        where = f"pages {numbers} have" if unread[1:] else f"page {numbers} has"
        message = f"{where} no readable text, as with a scan."
        remedy = "Run OCR on the PDF, or pass the policy as HTML or text."
        reading.gaps.append(Gap(kind="policy-pages", message=message, remedy=remedy))
    return reading


def _read_pages(data: bytes) -> tuple[list[list[_Line]], list[int]]:
    """Return each page's lines, and the numbers of the pages whose content cannot be read."""
    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower():
            raise InputError("the PDF needs a password; save a copy without one") from error
        raise InputError("the PDF is damaged or cut short; download or export it again") from error
    pages: list[list[_Line]] = []
    unread: list[int] = []
    try:
        if len(document) > MAX_PAGES:
            raise InputError(f"more than the limit of {MAX_PAGES:,} pages")
        for index in range(len(document)):
            try:
                lines, readable = _read_page(document[index], index + 1)
            except pdfium.PdfiumError:
                lines, readable = [], False
            pages.append(lines)
            unread += [] if readable else [index + 1]
            check_count(sum(map(len, pages)))
    finally:
        document.close()
    return pages, unread


def _read_page(page: Any, number: int) -> tuple[list[_Line], bool]:
    characters = page.get_textpage()
    text = characters.get_text_range()
    if len(_UNMAPPED.findall(text)) > max(len(text) / 4, 10):
        return [], False  # Its fonts do not say which letters their shapes are.
    kinds = (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE)
    objects = [(item.type, _bounds(item)) for item in page.get_objects(kinds, max_depth=4)]
    paths = [box for kind, box in objects if kind == raw.FPDF_PAGEOBJ_PATH]
    pictured = sum(box.area for kind, box in objects if kind == raw.FPDF_PAGEOBJ_IMAGE)
    area = page.get_width() * page.get_height()
    words = len(text.split())
    scanned = (words < 15 and pictured > area / 2) or (
        not words and (pictured > area / 10 or len(paths) > 50)
    )
    # PDFium counts text in UTF-16 units, so keep one character for each.
    units = re.sub("[\U00010000-\U0010ffff]", "  ", text)
    grids = find_grids(paths)
    lines: list[_Line] = []
    for found in _LINE.finditer(units):
        line = _line(characters, units, found.start(), found.end(), number)
        if any(grid.crosses(line.box) for grid in grids):
            lines += _split(characters, units, found, grids, number)
        else:
            line.columns = _columns(characters, units, found, line)
            lines.append(line)
    lines = [line for line in lines if line.draft.text]
    _add_bullets(lines, paths)
    return lines, not scanned


def _add_bullets(lines: list[_Line], paths: list[Box]) -> None:
    """Browsers draw a list's bullets, where other writers type them."""
    dots = [
        b
        for b in paths
        if 1.5 < b.right - b.left < 7 and abs(b.area**0.5 - (b.top - b.bottom)) < 0.5
    ]
    for dot in dots[:200]:
        for line in lines:
            beside = 0 < line.box.left - dot.right < 1.5 * line.size
            if beside and line.box.bottom < dot.bottom and dot.top < line.box.top:
                line.draft.text, line.draft.indent = f"• {line.draft.text}", line.draft.indent - 2
                break


def _bounds(item: Any) -> Box:
    corners = item.get_bounds() if hasattr(item, "get_bounds") else item.get_pos()
    while (item := getattr(item, "container", None)) is not None:
        corners = item.get_matrix().on_rect(*corners)
    return Box(*corners)


def _character(characters: Any, offset: int) -> tuple[int, Box]:
    index = max(raw.FPDFText_GetCharIndexFromTextIndex(characters, offset), 0)
    return index, Box(*characters.get_charbox(index, loose=True))


def _line(characters: Any, text: str, start: int, end: int, page: int) -> _Line:
    # The first character may be a bullet in another font, so the middle one gives the size.
    samples = [_character(characters, at) for at in (start, (start + end) // 2, end - 1)]
    (_, first), (middle, _), (_, last) = samples
    box = Box(first.left, last.bottom, max(last.right, first.right), max(first.top, last.top))
    draft = line_draft(_HYPHEN.sub("", text[start:end]), page=page)
    inked = [index for index, _ in samples if raw.FPDFText_GetUnicode(characters, index) > 32]
    draft.bold = all(_is_bold(characters, index) for index in inked)
    draft.indent = round(first.left / 5)
    return _Line(draft, box, _size(characters, middle if middle in inked else samples[2][0]))


def _size(characters: Any, index: int) -> float:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(characters, index, matrix)
    scale = (matrix.c**2 + matrix.d**2) ** 0.5
    return round(float(raw.FPDFText_GetFontSize(characters, index) * scale), 1)


def _is_bold(characters: Any, index: int) -> bool:
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(characters, index, name, len(name), None)
    return re.search(rb"bold|black|heavy|cmbx", name.value, re.I) is not None


def _split(
    characters: Any, text: str, found: re.Match[str], grids: list[Grid], page: int
) -> list[_Line]:
    """Cut a line that runs through a table into the parts that lie in each cell."""
    spans: list[tuple[tuple[Grid, int, int] | None, int, int]] = []
    for word in _WORD.finditer(text, found.start(), found.end()):
        box = _character(characters, word.start())[1]
        cell = next(filter(None, (grid.cell_at(box) for grid in grids)), None)
        start = spans.pop()[1] if spans and spans[-1][0] == cell else word.start()
        spans.append((cell, start, word.end()))
    lines = [_line(characters, text, start, end, page) for _, start, end in spans]
    for line, (cell, _, _) in zip(lines, spans, strict=True):
        line.cell = cell
    return lines


def _columns(characters: Any, text: str, found: re.Match[str], line: _Line) -> tuple[str, ...]:
    if line.box.right - line.box.left < 0.55 * line.size * len(found[0]):
        return ()  # Its letters fill it.
    parts: list[str] = []
    right = float("-inf")
    for word in _WORD.finditer(text, found.start(), found.end()):
        apart = _character(characters, word.start())[1].left - right > line.size
        parts.append(word[0] if apart else f"{parts.pop()} {word[0]}")
        right = _character(characters, word.end() - 1)[1].right
    return tuple(parts) if parts[1:] and not marker(line.draft.text) else ()


def _without_running_lines(pages: list[list[_Line]]) -> list[list[_Line]]:
    """Drop page numbers, and repeats of the headers and footers that would cut into sentences."""

    def key(line: _Line) -> tuple[str, int]:
        return re.sub(r"\d+", "#", line.draft.text), round(line.box.top / 10)

    ordered = (sorted((x for x in page if not x.cell), key=lambda x: x.box.top) for page in pages)
    edges = [{*page[:2], *page[-2:]} for page in ordered]
    counts = Counter(found for edge in edges for found in set(map(key, edge)))
    dropped = {
        line
        for number, edge in enumerate(edges)
        for line in edge
        if _PAGE_NUMBER.fullmatch(key(line)[0])
        or (counts[key(line)] > max(len(pages) / 2, 1) and (number or not _may_disclose(line)))
    }
    return [
        [x for x in page if x not in dropped and not _CONTENTS_ENTRY.search(x.draft.text[-12:])]
        for page in pages
    ]


def _may_disclose(line: _Line) -> bool:
    return line.draft.text.endswith(".") and line.draft.text.count(" ") > 3


def _mark_flow(pages: list[list[_Line]]) -> None:
    """Say which lines reach the margin, and which follow the one before without a gap."""
    before: _Line | None = None
    for page in pages:
        for index, line in enumerate(page):
            near = page[max(index - 8, 0) : index + 8]
            column = [
                x.box for x in near if x.box.left < line.box.right and x.box.right > line.box.left
            ]
            margin = max((box.right for box in column), default=line.box.right)
            after = page[index + 1].draft.text if index + 1 < len(page) else "x" * 12
            word = (len(after.partition(" ")[0]) + 2) * line.size * 0.55
            wide = line.box.right - line.box.left > 15 * line.size
            if line.cell:
                margin, wide = line.cell[0].right_of(*line.cell[1:]) - 6, True
            line.draft.full = wide and line.box.right + word > margin
            if before and abs(before.size - line.size) < 1:
                gap = before.box.bottom - line.box.top
                line.draft.follows = index == 0 or gap < 0.75 * line.size
            before = line


def _mark_headings(lines: list[_Line]) -> None:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += 0 if line.cell else len(line.draft.text)
    body = max(sizes, key=lambda size: sizes[size], default=0)
    larger = sorted((size for size in sizes if size > body * 1.12), reverse=True)
    for line in lines:
        if line.size in larger and sizes[line.size] < sizes[body] / 2:
            line.draft.kind, line.draft.rank = "heading", larger.index(line.size) + 1


def _with_tables(lines: list[_Line], rules: DocumentRules) -> list[Draft]:
    """Put each table where its first line stands. One that goes on over a page stays one."""
    held: dict[tuple[Grid, int, int], list[Draft]] = {}
    for line in lines:
        if line.cell:
            drafts = held.setdefault(line.cell, [])
            line.draft.follows = bool(drafts)
            drafts.append(line.draft)
    result: list[Draft] = []
    rows: list[list[RawCell]] = []
    seen: list[Grid] = []
    for line in _with_bare_tables(lines, rules):
        grid = line.cell[0] if line.cell else None
        if grid in seen:
            continue
        if rows and (grid is None or not grid.lines_up_with(seen[-1])):
            result += lay_out(rows, rules)
            rows = []
        if grid is None:
            result.append(line.draft)
            continue
        seen.append(grid)
        more = [
            [RawCell(held.get((grid, r, c), []), False, across, down) for c, across, down in row]
            for r, row in enumerate(grid.rows)
        ]
        _carry_over(rows, more)
    return result + lay_out(rows, rules)


def _with_bare_tables(lines: list[_Line], rules: DocumentRules) -> Iterator[_Line]:
    """Make cells of consecutive lines that gaps divide into equally many parts."""
    for count, group in groupby(lines, lambda line: len(line.columns)):
        run = list(group)
        if not count or len(run) < 2:
            yield from run
            continue
        rows = [
            [RawCell([line_draft(part, page=line.draft.places[0][2])]) for part in line.columns]
            for line in run
        ]
        yield from (replace(run[0], draft=draft) for draft in lay_out(rows, rules) if draft.text)


def _carry_over(rows: list[list[RawCell]], more: list[list[RawCell]]) -> None:
    """Add the next page's rows, without a repeated heading, and mend a row that the break cut."""
    if rows and [cell.text for cell in more[0]] == [cell.text for cell in rows[0]]:
        del more[0]
    if rows and more and len(more[0]) == len(rows[-1]) > 0:
        starts = [cell.text[:1] for cell in more[0]]
        was_capital = [cell.text[:1].isupper() for cell in rows[-1]]
        if not starts[0] or any(
            x.islower() and was for x, was in zip(starts, was_capital, strict=True)
        ):
            for cell, rest in zip(rows[-1], more.pop(0), strict=True):
                for draft in rest.drafts[:1]:
                    draft.follows = True
                cell.drafts += rest.drafts
    rows += more
