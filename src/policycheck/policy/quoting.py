"""Quotes a sentence with what a reader needs to understand it: its lead-in, or its table row."""

import re
from itertools import groupby, takewhile
from textwrap import shorten
from typing import NamedTuple

from policycheck.model.policy import Sentence
from policycheck.policy.report import PolicyReport

_NEIGHBOUR_LENGTH = 160
_POINTS_AHEAD = re.compile(r"\b(?:follow(?:ing|s)|below)\b", re.I)
_ANNOUNCES = re.compile(r"\b(?:below|follows|following \w+|example|instance)[:.]$", re.I)
_OWN_SUBJECT = re.compile(r"(?:If|These|This|We|When|You)\b.*\.$")


class QuotedCell(NamedTuple):
    """One cell of a quoted row."""

    heading: str | None
    text: str
    cited: bool


def quotation(policy: PolicyReport, index: int) -> str:
    """As "We collect: … your email address", or "Data: Email address | Shared: Yes"."""
    fields = (
        f"{one.heading.rstrip(':')}: {one.text}" if one.heading else one.text
        for one in row(policy, index)
    )
    words = " | ".join(fields) or policy.sentences[index].text
    return " … ".join(filter(None, (lead_in(policy, index), words)))


def lead_in(policy: PolicyReport, index: int) -> str | None:
    """The words that a sentence completes. What merely stands before a list or table is none."""
    sentence = policy.sentences[index]
    if sentence.parent is None or policy.sentences[sentence.parent].kind == "heading":
        return None
    parent = policy.sentences[sentence.parent]
    is_closed = parent.text.endswith((".", "?", "!"))
    if _same_row(parent, sentence) or (is_closed and not _POINTS_AHEAD.search(parent.text)):
        return None
    second_in_item = policy.sentences[index - 1].block == sentence.block
    stands_alone = second_in_item or _ANNOUNCES.search(parent.text)
    return None if stands_alone and _OWN_SUBJECT.match(sentence.text) else parent.text


def row(policy: PolicyReport, index: int) -> list[QuotedCell]:
    """The cells of a sentence's row, if it stands in a table. Its own cell is cut down to it."""
    sentences, own = policy.sentences, policy.sentences[index]
    before, after = (
        list(takewhile(lambda other: _same_row(sentences[other], own), others))
        for others in (range(index - 1, -1, -1), range(index, len(sentences)))
    )
    fields = []
    for cell, members in groupby([*reversed(before), *after], lambda i: sentences[i].cell):
        assert cell
        if cell == own.cell:
            above = [] if own.parent is None else [sentences[own.parent]]
            text = " … ".join(one.text for one in (*above, own) if one.cell == cell)
        else:
            whole = " ".join(_closed(sentences[i].text) for i in members).removesuffix(";")
            text = shorten(whole, _NEIGHBOUR_LENGTH, placeholder=" …")
        fields.append(
            QuotedCell(None if cell.header else cell.column_heading, text, cell == own.cell)
        )
    return fields


def _closed(text: str) -> str:
    """The items of a list in a cell must not run together."""
    return text if text.endswith((*".,;:?!",)) else f"{text};"


def _same_row(one: Sentence, other: Sentence) -> bool:
    first, second = one.cell, other.cell
    return bool(first and second and (first.table, first.row) == (second.table, second.row))
