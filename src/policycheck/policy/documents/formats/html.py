"""Reads HTML into drafts. Hidden text is kept, since collapsed sections hold disclosures."""

import re
from dataclasses import dataclass, replace
from typing import Any

from lxml import etree

from policycheck.catalog.text.documents import DocumentRules
from policycheck.errors import InputError
from policycheck.model.document import BlockKind
from policycheck.policy.documents.draft import (
    MINOR,
    Draft,
    Origin,
    Reading,
    Region,
    check_count,
    clean,
)
from policycheck.policy.documents.formats.furniture import region_of, strip_furniture
from policycheck.policy.documents.formats.numbering import Numbering
from policycheck.policy.documents.formats.text import read_lines
from policycheck.policy.documents.shapes import UNTICKED
from policycheck.policy.documents.tables import RawCell, lay_out

Element = Any
MAX_TAGS = 500_000

_UNREAD = frozenset(
    [
        "script",
        "style",
        "title",
        "svg",
        "math",
        "select",
        "datalist",
        "textarea",
        "iframe",
        "object",
        "canvas",
        "audio",
        "video",
        "map",
        "noembed",
        "noframes",
        "del",
        "s",
        "strike",
        "rt",
    ]
)
_BLOCKS = frozenset(
    [
        "address",
        "article",
        "aside",
        "blockquote",
        "body",
        "caption",
        "center",
        "dd",
        "details",
        "dialog",
        "div",
        "dl",
        "dt",
        "fieldset",
        "figcaption",
        "figure",
        "footer",
        "form",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
        "header",
        "hgroup",
        "hr",
        "html",
        "legend",
        "li",
        "main",
        "menu",
        "nav",
        "noscript",
        "ol",
        "p",
        "pre",
        "section",
        "summary",
        "table",
        "tbody",
        "td",
        "template",
        "tfoot",
        "th",
        "thead",
        "tr",
        "ul",
    ]
)
_ROLES = {
    "table": "table",
    "grid": "table",
    "row": "tr",
    "cell": "td",
    "gridcell": "td",
    "columnheader": "th",
    "rowheader": "th",
    "list": "ul",
    "listitem": "li",
}
_WEIGHT = re.compile(r"font-weight\s*:\s*(?:(bold|[6-9]00)|normal|[1-4]00)", re.I)
_STRUCK = re.compile(r"text-decoration(?:-line)?\s*:[^;}]{0,40}line-through", re.I)
_CLASS_RULE = re.compile(r"\.([\w-]{1,40}) ?\{([^{}]{0,600})\}")
_ICON = re.compile(r"material-(?:icons|symbols)|sr-only|visually-?hidden|screen-reader|headerlink")
_TITLE_CLASS = re.compile(
    r"(?:accordion|collaps\w{1,6}|faq|panel|toggle)[\w-]{0,20}?"
    r"(?:title|header|heading|question|trigger|button)\b|(?:^| )(?:sub-?)?(?:title|heading)(?: |$)",
    re.I,
)
# Google Docs and Word write nested lists flat, with the depth in a class or style.
_FLAT_LIST = re.compile(r"lst-kix_\w+-(\d)|ql-indent-(\d)")
_WORD_LEVEL = re.compile(r"mso-list:\s*\w+ level(\d)")
_REFRESH = re.compile(r"\s*\d+\s*[;,]\s*(?:url\s*=\s*)?['\"]?([^'\"]+)", re.I)


@dataclass(slots=True)
class _Context:
    """What an element's text inherits."""

    element: Element
    out: list[Draft]
    kind: BlockKind = "paragraph"
    rank: int = 0
    bold: bool = False
    href: str | None = None
    region: Region | None = None
    box: tuple[object, ...] = ()
    indent: int = 0
    rows: list[list[RawCell]] | None = None
    tables: int = 0
    terms_listed: bool = False
    item: int = 0
    """In a list item: how many drafts `out` held when it began."""
    numbering: Numbering | None = None
    number: str | None = None


def read_html(text: str, rules: DocumentRules, *, rendered: bool = False) -> Reading:
    """Read a page. `rendered`: it comes from Markdown, with source lines in `data-line`."""
    if text.count("<") > MAX_TAGS * 2:
        raise InputError(f"the page has more than the limit of {MAX_TAGS:,} elements")
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, no_network=True)
    root: Element = etree.fromstring(text.encode(errors="replace"), parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise InputError("the page nests deeper than the limit of 2,048 elements")
    if root is None:
        return Reading([])
    walker = _Walker(root, rules, rendered)
    # What follows a stray </html> becomes a second root.
    for top in (root, *root.itersiblings("html")):
        walker.walk(top)
    reading = Reading(
        walker.drafts,
        title=clean(root.findtext(".//title") or ""),
        scripted=root.find(".//script") is not None,
        login=root.find(".//input[@type='password']") is not None,
        elsewhere=_elsewhere(root),
    )
    strip_furniture(reading, rules, site=not rendered)
    return reading


def _elsewhere(root: Element) -> str | None:
    for meta in root.iterfind(".//meta[@http-equiv]"):
        target = _REFRESH.match(meta.get("content", ""))
        if target and meta.get("http-equiv").lower() == "refresh":
            return clean(target[1])
    frames = root.xpath("(//iframe|//frame|//embed)[not(ancestor::noscript)]/@src")
    return clean(frames[0]) if len(frames) == 1 else None


class _Walker:
    """Walks the tree without recursion, and ends a draft wherever a browser would end a line."""

    def __init__(self, root: Element, rules: DocumentRules, rendered: bool) -> None:
        self.drafts: list[Draft] = []
        self._rules = rules
        self._rendered = rendered
        # Where a page marks its main part, all else is suspect.
        outside = Region("suspect", None) if root.find(".//main") is not None else None
        self._stack = [_Context(root, self.drafts, region=outside)]
        self._run: list[tuple[str, _Context]] = []
        self._line = self._first_line = 1
        self._follows = False
        self._count = 0
        styles = "".join(style.text or "" for style in root.iter("style"))[:200_000]
        classes = _CLASS_RULE.findall(styles)
        self._struck_classes = {name for name, body in classes if _STRUCK.search(body)}
        weights = ((name, _WEIGHT.search(body)) for name, body in classes)
        self._bold_classes = {name for name, weight in weights if weight and weight[1]}

    def walk(self, root: Element) -> None:
        events: Any = etree.iterwalk(root, events=("start", "end", "comment", "pi"))
        entered: list[str | None] = []
        for event, element in events:
            if event == "start":
                tag = self._tag(element)
                entered.append(tag)
                if tag is None or not self._start(element, tag):
                    events.skip_subtree()
                continue
            if event != "end":
                self._line += (element.text or "").count("\n")
            elif (tag := entered.pop()) is not None:
                self._end(tag)
            self._add(element.tail)
        self._flush()

    def _tag(self, element: Element) -> str | None:
        """Return the tag that an element acts as, or None if it holds nothing to read."""
        tag: str = element.tag
        if tag in _UNREAD:
            return None
        if not element.attrib:
            return tag
        names, role = element.get("class", ""), element.get("role", "")
        if _STRUCK.search(element.get("style", "")):
            return None
        if not self._struck_classes.isdisjoint(names.split()):
            return None
        if _ICON.search(names) and not len(element) and len(element.text or "") < 60:
            return tag if self._stack[-1].rows is not None else None
        if role == "heading":
            level = element.get("aria-level", "2")
            return f"h{level}" if level in tuple("123456") else "h2"
        if tag in ("button", "div", "a", "label", "p") and self._stack[-1].kind != "heading":
            toggles = element.get("aria-expanded") or element.get("data-toggle") == "collapse"
            if (toggles and not self._run) or _TITLE_CLASS.search(names):
                short = len(element) < 6 and len("".join(element.itertext()).strip()) < 150
                return "summary" if short else tag
        return _ROLES.get(role, tag)

    def _start(self, element: Element, tag: str) -> bool:
        """Enter an element. Return whether its children are still to be read."""
        outer = self._stack[-1]
        if tag in _BLOCKS or tag == "br" or (tag == "button" and not self._run):
            had_text = self._flush()
            self._follows = tag == "br" and had_text
        if not self._rendered:
            self._line = max(self._line, element.sourceline or 0)
        elif (line := element.get("data-line", "")).isdecimal() and len(line) < 9:
            self._line = int(line)
        context = self._enter(element, tag, outer)
        self._stack.append(context)
        if tag == "pre":
            for draft in read_lines("".join(element.itertext()), self._rules, self._line):
                self._emit(draft, context, None)
            return False
        if tag == "img" and context.rows is not None and len(element.get("alt", "")) < 12:
            self._add(element.get("alt"))  # A tick in a Yes/No table.
        is_entry = context.kind == "item" or context.rows is not None
        if tag == "input" and is_entry and element.get("type", "").lower() == "checkbox":
            self._add(f"{UNTICKED} " if element.get("checked") is None else "☑ ")
        self._add(element.text)
        return True

    def _enter(self, element: Element, tag: str, outer: _Context) -> _Context:
        if tag not in _BLOCKS and tag not in ("b", "strong", "a", "button") and not element.attrib:
            return outer
        context = replace(outer, element=element if tag in _BLOCKS else outer.element)
        context.region = region_of(element, outer.region, self._rules)
        style, names = element.get("style", ""), element.get("class", "")
        if weight := _WEIGHT.search(style):
            context.bold = bool(weight[1])
        elif tag in ("b", "strong") or not self._bold_classes.isdisjoint(names.split()):
            context.bold = True
        if level := _WORD_LEVEL.search(style):
            context.indent = 4 * int(level[1])
        if tag in ("a", "button"):
            context.href = element.get("href") if tag == "a" else "#"
        elif tag in ("table", "tr", "td", "th"):
            _enter_table(element, tag, context)
        elif tag in _BLOCKS:
            self._enter_outline(element, tag, context)
        return context

    def _enter_outline(self, element: Element, tag: str, context: _Context) -> None:
        flat = _FLAT_LIST.search(element.get("class", ""))
        if tag == "dl":
            # After a lead-in its terms are a list; otherwise they are titles.
            context.terms_listed = bool(context.out) and context.out[-1].text.endswith(":")
        listed = context.terms_listed
        if (
            tag in ("ul", "ol", "menu")
            or (tag == "li" and flat)
            or (listed and tag in ("dl", "dd"))
        ):
            nested = context.rank if context.kind != "heading" else 0
            context.rank = nested + 10 * (1 + (int(flat[1] or flat[2]) if flat else 0))
        if tag in ("ul", "ol", "menu"):
            context.numbering = Numbering(element) if tag == "ol" else None
            context.number = None
        elif tag == "li" and context.numbering and not flat:
            # A page that fakes its nesting with classes draws its own numbers too.
            context.number = context.numbering.number(element)
        if tag == "li" or (listed and tag in ("dt", "dd")):
            context.kind, context.rank, context.item = "item", context.rank or 10, len(context.out)
        elif tag in ("summary", "dt", "legend"):
            context.kind, context.rank = "heading", MINOR - 1
        elif tag[1:].isdigit():
            if context.kind == "item" and context.rank == 10:
                self._leave_list()
            context.kind, context.rank = "heading", int(tag[1])
        elif (tag == "details" or (tag == "dl" and not listed)) and len(context.box) < 20:
            context.box = (*context.box, element)

    def _leave_list(self) -> None:
        """A list item with a heading in it is a numbered section."""
        for context in reversed(self._stack):
            if context.kind != "item":
                break
            context.kind, context.rank = "paragraph", 0

    def _end(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._flush()
            self._follows = False
        context = self._stack.pop()
        if tag == "table" and context.rows:
            # Tables this deep only arrange the page, and each level would copy all within it.
            context.out += lay_out(context.rows, self._rules, arranges=context.tables > 6)
        elif tag == "button":
            self._add(" ")

    def _add(self, text: str | None) -> None:
        if not text:
            return
        if not self._run:
            self._first_line = self._line
        context = self._stack[-1]
        if self._run and self._is_parted(*self._run[-1], text, context):
            text = " " + text
        if self._run or not text.isspace():
            self._run.append((text, context))
        self._line += text.count("\n")

    @staticmethod
    def _is_parted(before: str, old: _Context, text: str, new: _Context) -> bool:
        """Whether a style sheet, which we do not apply, must be what parts two pieces of text."""
        if old is new or not text[0].isupper():
            return False
        return before[-1] in ".:?" or (before[-1].islower() and old.href != new.href)

    def _flush(self) -> bool:
        """End the current line. Return whether it held text."""
        if not self._run:
            return False
        run, self._run = self._run, []
        draft = Draft("", [], follows=self._follows)
        pieces: list[str] = []
        length = 0
        for line, raw in enumerate("".join(text for text, _ in run).split("\n"), self._first_line):
            if piece := clean(raw):
                draft.places.append((length, line, None))
                pieces.append(piece)
                length += len(piece) + 1
        if not pieces:
            return False
        draft.text = " ".join(pieces)
        worded = [context for text, context in run if any(map(str.isalpha, text))] or [run[0][1]]
        context = worded[0]
        draft.bold = all(part.bold for part in worded)
        draft.kind, draft.indent = context.kind, context.indent
        draft.rank = context.rank if context.kind != "paragraph" else 0
        if context.kind == "item" and not draft.follows and len(context.out) > context.item:
            # Further paragraphs of an item belong to its first, if that is only a label.
            draft.rank += not context.out[context.item].text.endswith(".")
        linked = all(part.href is not None for part in worded)
        self._emit(draft, context, context.href if linked else None)
        return True

    def _emit(self, draft: Draft, context: _Context, href: str | None) -> None:
        draft.box = context.box
        if len(context.out) == context.item:
            draft.number = context.number
        draft.origin = Origin(context.element, context.region, href)
        context.out.append(draft)
        self._count += 1
        check_count(self._count)


def _enter_table(element: Element, tag: str, context: _Context) -> None:
    if tag == "table":
        context.rows, context.kind, context.rank = [], "paragraph", 0
        context.tables, context.number = context.tables + 1, None
    if context.rows is None or tag == "table":
        return
    if tag == "tr" or not context.rows:
        context.rows.append([])
    if tag != "tr":
        group = element.getparent().getparent()
        header = tag == "th" or (group is not None and group.tag == "thead")
        cell = RawCell([], header, _span(element, "colspan"), _span(element, "rowspan"))
        context.rows[-1].append(cell)
        context.out = cell.drafts


def _span(element: Element, name: str) -> int:
    value = element.get(name, "").strip()
    return max(int(value), 1) if value.isdecimal() and len(value) < 6 else 1
