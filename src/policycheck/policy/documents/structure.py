"""Finds the headings and lists that a document shows only by its looks."""

from itertools import pairwise

from policycheck.catalog.text.documents import DocumentRules
from policycheck.policy.documents.draft import MINOR, Draft
from policycheck.policy.documents.shapes import (
    Marker,
    has_subject,
    is_closed,
    is_labelled,
    is_prose,
    is_title,
    marker,
)

_NUMBERED, _CAPITALS, _BOLD, _PLAIN = MINOR, MINOR + 10, MINOR + 20, MINOR + 30
_NESTED = 1000
"""Typed bullets nest within any list that the markup declares."""


def infer_structure(drafts: list[Draft], rules: DocumentRules) -> list[Draft]:
    for draft in drafts:
        # Some authors set whole paragraphs as headings, for the font.
        words = draft.text.count(" ") + 1
        if draft.kind == "heading" and (words > 30 or _is_sentence(draft.text)):
            draft.kind, draft.rank, draft.bold = "paragraph", 0, False
    _typed_lists(drafts)
    for bare, draft in pairwise(drafts):
        if not bare.text:  # A number on a line of its own.
            draft.number = draft.number or bare.number
    drafts = [draft for draft in drafts if draft.text]
    for index, draft in enumerate(drafts[:-1]):
        if draft.kind == "paragraph" and not draft.cell:
            before = drafts[index - 1] if index else None
            if rank := _heading_rank(before, draft, drafts[index + 1], rules):
                draft.kind, draft.rank = "heading", rank
    _bare_lists(drafts)
    if drafts and all(draft.kind == "heading" for draft in drafts):
        drafts[-1].kind = "paragraph"
    return drafts


def _is_sentence(text: str) -> bool:
    return text.endswith(".") and not text.isupper() and (has_subject(text) or text.count(" ") > 8)


def _typed_lists(drafts: list[Draft]) -> None:
    """Turn lines with a bullet or number into items, or into the titles of numbered sections."""
    marks = [marker(draft.text) if draft.kind != "heading" else None for draft in drafts]
    _tell_letters_from_numerals(marks)
    open_lists: list[tuple[str, int]] = []
    was_item: dict[str, bool] = {}
    for index, (draft, mark) in enumerate(zip(drafts, marks, strict=True)):
        before = drafts[index - 1] if index else None
        if not mark or (before and before.cell is not draft.cell):
            open_lists.clear()
        if not mark or (draft.cell and mark.length == len(draft.text)):
            continue  # A tick or a dash alone in a cell is its answer.
        alone = not any(
            x.cell is draft.cell for x in drafts[max(index - 1, 0) : index + 2] if x is not draft
        )
        if (draft.cell and alone) or (
            draft.kind == "item" and not draft.follows and not open_lists
        ):
            draft.strip(mark)
            continue
        led_in = before is not None and before.kind != "heading" and before.text.endswith(":")
        after = marks[index + 1] if index + 1 < len(marks) else mark
        if mark.label and draft.kind == "paragraph" and not draft.cell:
            listed = (
                led_in or draft.indent > (before or draft).indent
                if mark.first
                else was_item.get(mark.style, False)
            )
            listed |= after is not None and after.style == mark.style and mark.first
            text = draft.text[mark.length :]
            titled = is_title(text.rstrip(".") if draft.bold or text.count(" ") < 4 else text, 15)
            was_item[mark.style] = listed and not (draft.bold and titled and not led_in)
            if titled and not was_item[mark.style] and not has_subject(text):
                draft.kind, draft.rank = "heading", _numbered_rank(mark)
                open_lists.clear()
                continue
            if not listed and mark.style[0] == "1" and mark.style[-1] != ")":
                draft.strip(mark)  # A numbered clause is a paragraph of its section.
                open_lists.clear()
                continue
        draft.kind, draft.rank = "item", _NESTED + _depth(open_lists, mark.style, draft.indent)
        draft.strip(mark)


def _tell_letters_from_numerals(marks: list[Marker | None]) -> None:
    """ "i." after "h." is a letter."""
    last: Marker | None = None
    for index, mark in enumerate(marks):
        if mark and len(mark.label) == 1 and mark.label.isalpha():
            if last and ord(mark.label) == ord(last.label) + 1:
                mark = marks[index] = mark._replace(style=last.style)
            if "a" in mark.style.lower():
                last = mark


def _numbered_rank(mark: Marker) -> int:
    order = {"I.": 0, "A.": 2, "1.": 1, "1)": 1, "1.1": 3, "1.1.1": 4}
    return _NUMBERED + order.get(mark.style, 5)


def _depth(open_lists: list[tuple[str, int]], style: str, indent: int) -> int:
    """Return how deep an entry nests, going by its marker and its indent."""
    while open_lists and open_lists[-1][1] > indent + 1:
        open_lists.pop()
    for depth, (open_style, open_indent) in enumerate(open_lists):
        if open_style == style and indent <= open_indent + 1:
            del open_lists[depth:]
            break
    open_lists.append((style, indent))
    return len(open_lists)


def _heading_rank(before: Draft | None, draft: Draft, after: Draft, rules: DocumentRules) -> int:
    """Return the rank of a paragraph that serves as a heading, or else 0."""
    text = draft.text
    if len(text) > 200 or (is_labelled(text) and not draft.bold):
        return 0
    bare = text.rstrip(".:") if text.count(" ") < 5 or text.endswith(":") else text
    if not bare or (has_subject(bare) and not text.istitle() and not text.endswith("?")):
        return 0
    if text.endswith(":") and (text.count(" ") > 7 or "following" in text.lower()):
        return 0
    led_in = before is not None and before.kind == "paragraph" and before.text.endswith(":")
    introduces = after.kind != "paragraph" or after.cell is not None or is_prose(after.text)
    capitals = bare.isupper() and len(bare) > 5 and "_" not in bare
    if draft.bold and is_title(bare, 20):
        return 0 if led_in and not introduces else _CAPITALS if capitals else _BOLD
    if led_in or not is_title(bare):
        return 0
    listed = before is not None and before.kind == "paragraph" and is_title(before.text)
    listed &= draft.follows or not (before and before.follows)  # Unless a gap ends a tight list.
    # After a fragment, "Device information" is one more entry of a list.
    topic = rules.has("section", bare) or (not listed and rules.has("topic", bare.rstrip("?")))
    if capitals and (topic or (introduces and not listed)):
        return _CAPITALS
    if text.endswith((".", ":")) or ("," in text and not topic):
        return 0
    if rules.has("section", bare) and (text.endswith("?") or rules.has("title", text)):
        return _PLAIN
    if after.kind == "heading" or not introduces:
        return 0
    capitalised = all(word[0].isupper() for word in text.split() if len(word) > 4)
    return _PLAIN if topic or text.endswith("?") or (capitalised and not listed) else 0


def _bare_lists(drafts: list[Draft]) -> None:
    """Make items of the fragments after a colon, which have no bullets."""
    lead: Draft | None = None
    for index, draft in enumerate(drafts):
        before = drafts[index - 1]
        text = draft.text
        if lead and draft.cell is lead.cell and not text.endswith(":"):
            plain = draft.kind == "paragraph" or (draft.follows and draft.rank == lead.rank)
            fragment = not is_closed(text) or text[0].islower() or is_labelled(text)
            brief = text.count(" ") < 8 and ". " not in text
            brief &= before is lead or not is_closed(before.text)
            last = before is not lead and before.text.endswith((";", ",", " and", " or"))
            if plain and (fragment or brief or last) and not has_subject(text):
                draft.kind, draft.rank = "item", lead.rank + 1
                continue
        lead = draft if text.endswith(":") and draft.kind != "heading" else None
