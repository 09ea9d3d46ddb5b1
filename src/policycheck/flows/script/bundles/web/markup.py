"""What a page's HTML holds: scripts, event handlers and fields."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from lxml import etree

from policycheck.catalog.code.entries import Entries
from policycheck.catalog.code.naming import TextField
from policycheck.flows.script.code.form import Location
from policycheck.flows.script.code.program import PageField

_FIELDS = ("input", "textarea", "select", "ion-input", "ion-textarea", "ion-select", "ion-datetime")
_NOT_TYPED = ("submit", "button", "reset", "image", "hidden", "checkbox")
_SCRIPT_TYPES = ("", "module", "text/javascript", "application/javascript")
_MODELS = ("ng-model", "v-model", "x-model", "[(ngmodel)]", "formcontrolname")
_BINDING = re.compile(r"[\w$]+(\.[\w$]+)*")


class Inline(NamedTuple):
    text: str
    line: int
    is_module: bool = False


class Markup:
    def __init__(self, name: str, text: bytes | str) -> None:
        self._name = name
        data = text.encode(errors="replace") if isinstance(text, str) else text
        encoding = None if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8"
        root = etree.fromstring(data or b" ", etree.HTMLParser(encoding=encoding, huge_tree=True))
        self._elements = [] if root is None else [e for e in root.iter() if isinstance(e.tag, str)]
        self._labels = {e.get("for"): e for e in self._elements if e.tag == "label"}

    def _scripts(self) -> Iterator[etree._Element]:
        """A web view knows modules, and so leaves out the scripts for browsers that do not."""
        scripts = (x for x in self._elements if x.tag == "script" and x.get("nomodule") is None)
        return (each for each in scripts if each.get("type", "").lower() in _SCRIPT_TYPES)

    def sources(self) -> Iterator[tuple[str, bool]]:
        """The address of each script, and whether it is a module."""
        for each in self._scripts():
            if address := each.get("src"):
                yield address.strip(), each.get("type") == "module"

    def frames(self) -> Iterator[str]:
        """The pages that it shows within itself, or goes on to by itself."""
        for each in self._elements:
            if each.tag == "iframe":
                yield each.get("src", "")
            elif each.tag == "meta" and each.get("http-equiv", "").lower() == "refresh":
                yield each.get("content", "").partition("=")[2].strip("'\" ")

    def inline(self) -> Iterator[Inline]:
        for each in self._scripts():
            if each.text and not each.get("src"):
                yield Inline(each.text, _line(each), each.get("type") == "module")
        for each in self._elements:
            yield from (Inline(text, _line(each)) for text in _actions(each))

    def fields(self, entries: Entries) -> Iterator[PageField]:
        for each in self._elements:
            kind = each.get("type", "").lower()
            if each.tag in _FIELDS and kind not in _NOT_TYPED:
                yield self._field(each, kind, entries)

    def _field(self, field: etree._Element, kind: str, entries: Entries) -> PageField:
        name, model = field.get("name"), next(filter(None, map(field.get, _MODELS)), None)
        label = self._labels.get(field.get("id", ""), next(field.iterancestors("label"), None))
        own = map(field.get, ("label", "placeholder", "aria-label", "name", "id", "title"))
        labels = [
            _text(label),
            *own,
            model and model.rpartition(".")[2],
            _loose(field) or _text(_before(field)),
        ]
        keyboard = entries.keyboards.get(kind) or entries.keyboards.get(
            field.get("inputmode", ""), 0
        )
        form = next(field.iterancestors("form"), None)
        return PageField(
            _selectors(field),
            name,
            frozenset() if form is None else _selectors(form) | {"form"},
            TextField(list(filter(None, labels)), [field.get("autocomplete", "")], keyboard),
            Location(self._name, _line(field), self._name.rpartition("/")[2]),
            field.get("accept", "") if kind == "file" else None,
            tuple(model.split(".")) if model and _BINDING.fullmatch(model) else (),
        )


def _actions(element: etree._Element) -> Iterator[str]:
    """What an element does, as a script: its handlers, and the sending of a form."""
    for name, value in element.items():
        if str(name).startswith("on"):
            yield f"document.onevent = function (event) {{ {value!s}\n}}"
    action = element.get("action", "")
    if element.tag == "form" and action.startswith(("http:", "https:")):
        selector = min(_selectors(element) | {"form"})
        yield f"document.submitForm({action!r}, {selector!r})"


def _line(element: etree._Element) -> int:
    return cast(int, element.sourceline or 1)


def _selectors(element: etree._Element) -> frozenset[str]:
    found = [f".{name}" for name in element.get("class", "").split()]
    found += (
        shape % v for key, shape in (("id", "#%s"), ("name", "[%s]")) if (v := element.get(key))
    )
    return frozenset(found)


def _text(element: etree._Element | None) -> str | None:
    if element is None:
        return None
    texts = cast(list[str], element.xpath(".//text()[not(ancestor::select or ancestor::script)]"))
    return " ".join(" ".join(texts).split())


def _loose(field: etree._Element) -> str:
    """The text just before a field that is in no element of its own."""
    previous, parent = field.getprevious(), field.getparent()
    text = previous.tail if previous is not None else None if parent is None else parent.text
    return " ".join((text or "").split())


def _before(field: etree._Element) -> etree._Element | None:
    """The element before a field or its wrapper, unless that holds another field."""
    for holder in (field, field.getparent()):
        for other in () if holder is None else holder.itersiblings(preceding=True):
            if next(other.iter(*_FIELDS), None) is not None:
                return None
            if isinstance(other.tag, str) and _text(other):
                return other
    return None
