"""Reads plain text into lines."""

import re
from itertools import groupby

from policycheck.catalog.text.documents import DocumentRules
from policycheck.policy.documents.draft import Draft, check_count, line_draft
from policycheck.policy.documents.shapes import marker
from policycheck.policy.documents.tables import RawCell, lay_out

_RULE = re.compile(r"[-=_*~+| ]{3,}")


def read_lines(text: str, rules: DocumentRules, first: int = 1) -> list[Draft]:
    """Return a draft for each line, and for each cell of a table with tabs or bars."""
    check_count(text.count("\n") // 2)
    drafts: list[Draft] = []
    follows = False
    for columns, group in groupby(enumerate(text.split("\n"), first), lambda x: len(_cells(x[1]))):
        lines = list(group)
        if columns > 1 and len(lines) > 1:
            rows = [[_cell(part, number) for part in _cells(line)] for number, line in lines]
            drafts += lay_out(rows, rules)
            follows = False
            continue
        for number, line in lines:
            draft = line_draft(line, number)
            if not draft.text or _RULE.fullmatch(draft.text):
                follows = False
                continue
            spaced = line.expandtabs(4)
            draft.indent = len(spaced) - len(spaced.lstrip())
            draft.follows, follows = follows, True
            drafts.append(draft)
    check_count(len(drafts))
    return drafts


def _cells(line: str) -> list[str]:
    if "\t" not in line and "|" not in line:
        return [line]
    cells = re.split(r"\t+|\|", line.strip().strip("|"))
    mark = marker(cells[0].strip())
    return [line] if mark and mark.length == len(cells[0].strip()) else cells


def _cell(text: str, line: int) -> RawCell:
    draft = line_draft(text, line)
    return RawCell([draft] if draft.text and not _RULE.fullmatch(draft.text) else [])
