"""Leaves out a web page's navigation, footers and cookie banners.

Markup only raises the suspicion; the text decides. A disclosure that is lost becomes a false
accusation, so whatever reads like one stays.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from policycheck.catalog.text.documents import DocumentRules
from policycheck.policy.documents.draft import Draft, Reading, Region
from policycheck.policy.documents.shapes import is_prose

_TAGS = frozenset({"nav", "footer", "dialog", "form", "noscript", "template", "header"})
_ROLES = frozenset(
    {"navigation", "banner", "contentinfo", "search", "menu", "menubar", "dialog", "alertdialog"}
)
_WORD_BREAK = re.compile(r"[-_]+|(?<=[a-z])(?=[A-Z])")
_BANNER_LENGTH = 1200
_SITE_LINKS = 8
"""A page with this many navigation links is part of a site, with matter around the policy."""


def region_of(element: Any, outer: Region | None, rules: DocumentRules) -> Region | None:
    """Return the region that an element opens, or else the one that it stands in."""
    tag = element.tag
    if tag == "main" or element.get("role") == "main":
        return None
    if tag in ("html", "body"):
        return outer
    if outer and outer.kind == "consent_tool":
        return outer
    names = f"{element.get('id', '')} {element.get('class', '')}".strip()
    if names:
        names = _WORD_BREAK.sub(" ", names[:300])
        if rules.has("consent_tool", names):
            return Region("consent_tool", outer)
        if rules.has("banner", names):
            floats = tag == "dialog" or "dialog" in element.get("role", "")
            return Region("overlay" if floats or rules.has("overlay", names) else "banner", outer)
    if (
        tag == "header"
        and next(element.iterancestors("main", "article", "section"), None) is not None
    ):
        return outer
    if tag in _TAGS or element.get("role") in _ROLES:
        return Region("furniture", outer)
    if tag == "aside" or (names and rules.has("furniture", names)):
        return Region("suspect", outer)
    return outer


def strip_furniture(reading: Reading, rules: DocumentRules, *, site: bool) -> None:
    """Remove what is not the policy. Without `site`, only a table of contents can be."""
    everything = reading.drafts
    drafts = _without_regions(everything, rules)
    drafts = _without_links(drafts, rules, site)
    kept = set(drafts)
    if site:
        reading.links = sum(d.origin.href is not None for d in everything if d not in kept)
    if reading.links >= _SITE_LINKS:
        drafts = _within_content(drafts, rules)
        kept = set(drafts)
    reading.drafts = drafts
    reading.asides = [d.text for d in everything if d not in kept and d.origin.href is None]


def _regions(draft: Draft) -> Iterator[Region]:
    """Yield the nearest regions. Further ones are wrappers of the whole page."""
    region = draft.origin.region
    for _ in range(12):
        if region is None:
            return
        yield region
        region = region.outer


def _without_regions(drafts: list[Draft], rules: DocumentRules) -> list[Draft]:
    members: dict[Region, list[Draft]] = defaultdict(list)
    for draft in drafts:
        for region in _regions(draft):
            members[region].append(draft)
    banners = {d for r, held in members.items() if _is_banner(r, held, rules) for d in held}
    texts = {draft for draft in drafts if draft not in banners and _is_text(draft)}
    total = sum(len(draft.text) for draft in texts)
    amid = _amid_statements(drafts, texts, rules)
    dropped = set(banners)
    for region, held in members.items():
        if region.kind not in ("furniture", "suspect"):
            continue
        statements = [draft for draft in held if draft in texts and _discloses(draft, rules)]
        most = _size(draft for draft in held if draft in texts) > total / 2
        if most and (len(statements) > 2 or any(d.kind == "heading" and d.rank == 1 for d in held)):
            continue  # A wrapper with a name like "has-sidebar", or a form around the page.
        links = sum(draft.origin.href is not None for draft in held)
        if region.kind == "suspect" and amid.issuperset(held) and links <= len(held) / 2:
            continue
        if _size(statements) < _size(held) / 3 and not _lists_data(held, rules):
            titles = [d for d in held if d.rank == 1 and rules.has("title", d.text)]
            dropped.update(set(held).difference(statements, titles))
    return [draft for draft in drafts if draft not in dropped]


def _amid_statements(drafts: list[Draft], texts: set[Draft], rules: DocumentRules) -> set[Draft]:
    """Return the drafts from the first statement about data to the end of the last's section."""

    def counts(index: int) -> bool:
        draft = drafts[index]
        plain = all(region.kind != "furniture" for region in _regions(draft))
        return draft in texts and plain and _discloses(draft, rules)

    first = next(filter(counts, range(len(drafts))), len(drafts))
    end = next(filter(counts, reversed(range(first, len(drafts)))), first) + 1
    while end < len(drafts) and _may_go_on(drafts[end - 1], drafts[end], rules):
        end += 1
    return set(drafts[first:end])


def _size(drafts: Iterable[Draft]) -> int:
    return sum(len(draft.text) for draft in drafts)


def _discloses(draft: Draft, rules: DocumentRules) -> bool:
    text = draft.text
    return draft.origin.href is None and rules.is_statement(text) and not rules.has("notice", text)


def _is_text(draft: Draft) -> bool:
    return draft.origin.href is None and (is_prose(draft.text) or len(draft.text) > 120)


def _lists_data(held: list[Draft], rules: DocumentRules) -> bool:
    """Whether a box holds a heading such as "Data we collect" and entries that are no links."""
    if len(held) < 2 or any(draft.origin.href is not None for draft in held):
        return False
    return rules.is_statement(held[0].text)


def _is_banner(region: Region, held: list[Draft], rules: DocumentRules) -> bool:
    if region.kind == "consent_tool":
        return True
    text = " ".join(draft.text for draft in held[:60]).lower()
    if "cookie" not in text and region.kind not in ("banner", "overlay"):
        return False
    if any(draft.kind == "heading" and draft.rank == 1 for draft in held):
        return False
    if region.kind == "overlay" and len(text) < _BANNER_LENGTH:
        return True
    buttons = sum(rules.is_only("consent_button", d.text) for d in held if len(d.text) < 40)
    buttons = buttons or _has_button(held, rules)
    if region.kind == "suspect" and region.outer is None and len(held) > 6:
        return False
    if region.kind in ("banner", "overlay"):
        return buttons > 0 and len(text) < _BANNER_LENGTH * (1 if buttons < 2 else 3)
    return buttons > 0 and len(text) < _BANNER_LENGTH / 2


def _has_button(held: list[Draft], rules: DocumentRules) -> bool:
    """Whether a button stands within a line of text, or beside it."""
    for draft in held[:5]:
        for control in draft.origin.element.iter("a", "button", "input"):
            label = control.get("value") or "".join(control.itertext())
            if len(label) < 80 and rules.is_only("consent_button", " ".join(label.split())):
                return True
    return False


def _without_links(drafts: list[Draft], rules: DocumentRules, site: bool) -> list[Draft]:
    """Drop menus and tables of contents, but keep lists of links to other companies."""
    kept: list[Draft] = []
    for linked, group in groupby(drafts, _is_link):
        run = list(group)
        if not linked:
            kept += [d for d in run if d.cell or len(d.text) > 30 or not _is_control(d, rules)]
            continue
        run = [draft for draft in run if not rules.is_only("control", draft.text)]
        kept += run if run and _belongs(run, kept[-1].text if kept else "", rules, site) else []
    for draft in kept:
        if draft.kind == "paragraph" and draft.origin.href == "#" and not draft.cell:
            draft.bold = True  # A button on its own is the title of an accordion.
    return kept


def _belongs(run: list[Draft], before: str, rules: DocumentRules, site: bool) -> bool:
    """Whether a run of links is part of the policy, going by the text before it."""
    addresses = [draft.origin.href or "#" for draft in run]
    local = sum(address.startswith(("#", "javascript:")) for address in addresses)
    if local > max(1, len(run) / 2):
        # "We collect:" may lead into links to the sections that describe each kind.
        return before.endswith(":") and rules.is_statement(before) and not any(map(_asks, run))
    if not site or before.endswith(":") or (len(run) == 1 and (before or local)):
        return True
    if not before or not any("//" in address for address in addresses):
        return False
    return len(run) < 3 or rules.has("recipients", before[-300:]) or rules.is_statement(before)


def _asks(draft: Draft) -> bool:
    """Whether a link reads like a section title: "How we share it"."""
    return bool(re.search(r"\b(?:how|what|why|who|rights|changes|contact us)\b", draft.text, re.I))


def _is_control(draft: Draft, rules: DocumentRules) -> bool:
    return draft.kind != "item" and " " in draft.text and rules.is_only("control", draft.text)


def _is_link(draft: Draft) -> bool:
    if draft.origin.href is None or draft.cell or draft.kind == "heading":
        return False
    return not (draft.text.endswith(".") and draft.text.count(" ") > 7)


def _within_content(drafts: list[Draft], rules: DocumentRules) -> list[Draft]:
    """Drop what stands before and after the element that holds the statements about data."""
    said = [draft for draft in drafts if _discloses(draft, rules)]
    if len(said) < 5:
        return drafts
    holds: Counter[Any] = Counter()
    for element in {said[0].origin.element, said[-1].origin.element}:
        holds.update(element.iterancestors())
    most = max(holds.values(), default=0)
    content = next((element for element, count in holds.items() if count == most), None)
    if content is None:
        return drafts
    inside = set(content.iter())
    indices = [index for index, draft in enumerate(drafts) if draft.origin.element in inside]
    start, end = indices[0], indices[-1] + 1
    titles = [d for d in drafts[:start] if d.kind == "heading" and rules.has("title", d.text)]
    while end < len(drafts) and _may_go_on(drafts[end - 1], drafts[end], rules):
        end += 1
    return titles[-1:] + drafts[start:end]


def _may_go_on(before: Draft, draft: Draft, rules: DocumentRules) -> bool:
    """Whether the block after the content's end can be one more section of the policy."""
    if draft.kind == "heading":
        return any(rules.has(cue, draft.text) for cue in ("title", "data", "recipients", "topic"))
    if draft.origin.href is not None and not (draft.kind == "item" and "//" in draft.origin.href):
        return False
    follows = before.kind == "heading" or before.text.endswith(":") or draft.follows
    prose = _is_text(draft) and not rules.has("notice", draft.text)
    return follows or prose or draft.kind == "item" or bool(draft.cell)
