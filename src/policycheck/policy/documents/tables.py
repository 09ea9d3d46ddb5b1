"""Gives the blocks of a table their rows, columns and headings, whatever the format."""

from dataclasses import dataclass, replace

from policycheck.catalog.text.documents import DocumentRules
from policycheck.policy.documents.draft import CellPlace, Draft, check_count
from policycheck.policy.documents.shapes import is_closed, marker

_MAX_SPAN = 100
_HEADING_LENGTH = 300
_REPEATED_LENGTH = 2000


@dataclass(eq=False)
class RawCell:
    drafts: list[Draft]
    header: bool = False
    """The markup calls it a heading."""
    columns: int = 1
    rows: int = 1

    @property
    def text(self) -> str:
        return " ".join(draft.text for draft in self.drafts)


Row = dict[int, RawCell]
"""Cells by their first column."""


def lay_out(rows: list[list[RawCell]], rules: DocumentRules, arranges: bool = False) -> list[Draft]:
    """Return a table's drafts in reading order. One that only arranges the page gives no cells."""
    grid = [row for row in _grid(rows) if any(cell.drafts for cell in row.values())]
    if arranges or _is_layout(grid):
        return [draft for row in rows for cell in row for draft in cell.drafts]
    drafts: list[Draft] = []
    table = object()
    headings: dict[int, str] = {}
    in_head, width = True, max(map(len, grid))
    for number, row in enumerate(grid):
        if len(row) == 1 and width > 1:
            drafts += row.popitem()[1].drafts  # A row across the table leads into those under it.
            table = object()
            continue
        header = _is_header(row, rules, first=in_head and not headings)
        if header and not in_head:
            headings = {}
        in_head = header
        filled = [(column, cell) for column, cell in sorted(row.items()) if cell.drafts]
        label = filled[0][1].text[:_HEADING_LENGTH] if filled[0][0] == min(row) else None
        for column, cell in filled:
            place = CellPlace(table, number, column, header)
            if header:
                for covered in range(column, column + min(cell.columns, _MAX_SPAN)):
                    above = headings.get(covered, "")
                    both = cell.text if above in ("", cell.text) else f"{above}: {cell.text}"
                    headings[covered] = both[:_HEADING_LENGTH]
            else:
                place.column_heading = headings.get(column)
                place.row_heading = label if column != filled[0][0] else None
            copies = [_in_cell(draft, place) for draft in cell.drafts]
            for more in copies[1:] if header else ():
                copies[0].extend(more)
            drafts += copies[:1] if header else copies
        check_count(len(drafts))
    return drafts


def _in_cell(draft: Draft, cell: CellPlace) -> Draft:
    """Copy a draft, since a cell that spans rows stands in each of them."""
    copy = replace(draft, cell=cell, places=list(draft.places))
    if copy.kind == "heading":
        copy.kind, copy.rank = "paragraph", 0
    return copy


def _grid(rows: list[list[RawCell]]) -> list[Row]:
    grid: list[Row] = [{} for _ in rows]
    count = 0
    for number, cells in enumerate(rows):
        column = 0
        for cell in cells:
            while column in grid[number]:
                column += min(grid[number][column].columns, _MAX_SPAN)
            # A cell that spans rows is repeated in each, unless it is a text of its own.
            repeated = cell if cell.rows == 1 or len(cell.text) < _REPEATED_LENGTH else RawCell([])
            for down, row in enumerate(grid[number : number + min(cell.rows, _MAX_SPAN)]):
                row[column] = repeated if down else cell
                count += 1
            column += min(cell.columns, _MAX_SPAN)
        check_count(count)
    return grid


def _is_layout(grid: list[Row]) -> bool:
    filled = [[cell for cell in row.values() if cell.drafts] for row in grid]
    if len(grid) == 1 and any(len(cell.drafts) > 1 for cell in filled[0]):
        return True
    wide = [row for row in filled if len(row) > 1]
    if not wide:
        # One column is a list under its heading, if it has one.
        return not (grid[1:] and filled[0][0].header)
    if all(len(row) == 2 and _is_bullet(row[0].text) for row in wide):
        return True
    if any(cell.header for cell in filled[0]):
        return False
    cells = [cell for row in filled for cell in row]
    if any(draft.cell for cell in cells for draft in cell.drafts):
        return True
    sizes = [len(cell.text) for cell in cells]
    return max(sizes) > max(1500, 0.7 * sum(sizes))  # The whole policy stands in one cell.


def _is_bullet(text: str) -> bool:
    mark = marker(text)
    return mark is not None and mark.length == len(text) and mark.style not in "✓✔"


def _is_header(row: Row, rules: DocumentRules, first: bool) -> bool:
    cells = [cell for cell in row.values() if cell.drafts]
    if all(cell.header for cell in cells):
        return first or len(cells) > 1
    if len(cells) < 2:
        return False
    texts = [cell.text for cell in cells]
    bold = all(draft.bold for cell in cells for draft in cell.drafts)
    if any(text.lower() in ("yes", "no") for text in texts):
        return False
    named = sum(rules.has("column", text) and len(text) < 120 for text in texts)
    if not first:
        return bold and named == len(texts)
    brief = all(len(text) < 120 and (text.endswith("?") or not is_closed(text)) for text in texts)
    return bold or (brief and named > len(texts) / 2)
