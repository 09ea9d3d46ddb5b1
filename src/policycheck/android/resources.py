"""An app's strings and layouts, decoded on demand."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from policycheck.android.formats.values import Element, FormatError, Reference, Style, Value
from policycheck.android.module import MAX_XML, Module

_MAX_HOPS = 16
_CLASS_NAME = re.compile(r"[\w$]*(?:\.[^\W\d][\w$]*)+")
# Attributes through which layouts, menus, navigation graphs and preferences name a class.
_CLASS_ATTRIBUTES = (
    "class",
    "name",
    "fragment",
    "targetClass",
    "actionViewClass",
    "actionProviderClass",
    "layoutManager",
    "layout_behavior",
)
# Attributes through which they bring in another XML resource.
_INCLUDING_ATTRIBUTES = (
    "layout",
    "navGraph",
    "graph",
    "menu",
    "headerLayout",
    "actionLayout",
    "dialogLayout",
    "widgetLayout",
)
_FIELD_WORDS = ("EditText", "AutoCompleteTextView", "inputType", "autofillHints")
_FIELD_BYTES = tuple(w.encode(e) for w in _FIELD_WORDS for e in ("utf-8", "utf-16-le"))
_STYLE_ITEMS = {"inputType": 0x01010220, "hint": 0x01010150, "autofillHints": 0x01010556}
# Before inputType, these flags said what a field takes.
_OLD_INPUT_TYPES = {"password": 0x81, "phoneNumber": 0x3}


@dataclass(frozen=True)
class Input:
    """A text field, or a preference that the user types in."""

    id: int
    """The view's id, or 0."""
    name: str
    """The id's name."""
    input_type: int
    autofill_hints: str
    label: str
    """Its hint, or else that of its TextInputLayout, its `labelFor` text or its title."""
    key: str
    """A preference's key."""
    layout: int = field(default=0, compare=False)
    """The resource that holds it. Only `Resources.inputs` says."""

    @property
    def words(self) -> tuple[str, str]:
        """What the user sees tells more than what the developer called it."""
        return self.label, self.name or self.key


@dataclass(frozen=True)
class Layout:
    """An XML resource, with its configuration variants and all that it includes."""

    classes: tuple[str, ...]
    on_click: tuple[str, ...]
    inputs: tuple[Input, ...]


class Resources:
    """The resources of all modules. Construction raises FormatError for a damaged table."""

    def __init__(self, modules: Sequence[Module]) -> None:
        tables = ((m, m.read_table()) for m in modules if not m.is_configuration)
        self._tables = [(module, table) for module, table in tables if table is not None]
        self._package = modules[0].package if modules else ""
        self._layouts: dict[int, Layout | None] = {}
        self._documents: dict[int, list[Element]] = {}

    def string(self, resource: int) -> str | None:
        """Return a string resource in the default locale."""
        value = self._resolve(Reference(resource))
        return value if isinstance(value, str) else None

    def name(self, resource: int) -> str | None:
        """Return an entry's name, without its type: `email_field`."""
        return next(filter(None, (table.name(resource) for _, table in self._tables)), None)

    def strings(self) -> Iterable[str]:
        """Return every string resource in the default locale."""
        return filter(None, map(self.string, self._ids("string")))

    def has_string(self, name: str) -> bool:
        """Whether code would find a string resource with `getIdentifier(name)`."""
        return name in map(self.name, self._ids("string"))

    def layout(self, resource: int) -> Layout | None:
        """Return a layout, menu, navigation graph or preference screen; None for anything else."""
        if resource not in self._layouts:
            self._layouts[resource] = self._read_layout(resource)
        return self._layouts[resource]

    def xml(self, name: str) -> list[Element]:
        """Return a file of `res/xml/`, in each configuration."""
        named = (resource for resource in self._ids("xml") if self.name(resource) == name)
        return [root for resource in named for root in self.roots(resource)]

    def inputs(self) -> tuple[Input, ...]:
        """Return every text field of the app."""
        found: list[Input] = []
        for resource in (*self._ids("layout"), *self._ids("xml")):
            if any(word in data for _, data in self._files(resource) for word in _FIELD_BYTES):
                fields = (each for root in self.roots(resource) for each in self._inputs(root))
                found += (replace(each, layout=resource) for each in fields)
        return tuple(dict.fromkeys(found))

    def text(self, value: Value | None) -> str | None:
        """Return an attribute's value as text, with references resolved."""
        plain = self._resolve(value)
        if plain is None or isinstance(plain, Style):
            return None
        return str(plain).lower() if isinstance(plain, bool) else str(plain)

    def values(self, resource: int) -> list[str | int]:
        """Return a resource's value in each configuration, with references resolved."""
        variants = (v for _, table in self._tables for v in table.variants(resource))
        values = (self._resolve(variant.value) for variant in variants)
        return [value for value in values if isinstance(value, str | int)]

    def _ids(self, type_name: str) -> Iterator[int]:
        return (resource for _, table in self._tables for resource in table.ids(type_name))

    def _resolve(self, value: Value | Style | None) -> str | int | Style | None:
        for _ in range(_MAX_HOPS):
            if not isinstance(value, Reference):
                return value
            value = self._default(value.id)
        return None

    def _default(self, resource: int) -> Value | Style | None:
        others = []
        for _, table in self._tables:
            for variant in table.variants(resource):
                if variant.default:
                    return variant.value
                others.append(variant)
        return min(others, key=lambda variant: variant.localised).value if others else None

    def _files(self, resource: int) -> Iterator[tuple[Module, bytes]]:
        """Yield a resource's XML files. Shortened paths may lack a folder and a suffix."""
        for module, table in self._tables:
            for variant in table.variants(resource):
                path = self._resolve(variant.value)
                if isinstance(path, str) and module.has(path) and _may_be_xml(path):
                    with suppress(FormatError):
                        yield module, module.read(path, MAX_XML)

    def roots(self, resource: int) -> list[Element]:
        """Return an XML resource's root in each configuration."""
        if resource not in self._documents:
            roots = self._documents[resource] = []
            for module, data in self._files(resource):
                with suppress(FormatError):
                    roots.append(module.parse_xml(data))
        return self._documents[resource]

    def _read_layout(self, resource: int) -> Layout | None:
        if not self.roots(resource):
            return None
        classes: list[str] = []
        handlers: list[str | None] = []
        inputs: list[Input] = []
        queue, seen = [resource], {resource}
        for root in (root for included in queue for root in self.roots(included)):
            inputs += self._inputs(root)
            for element, _ in root.walk():
                classes += self._classes(element)
                handlers.append(self.text(element.attributes.get("onClick")))
                for value in map(element.attributes.get, _INCLUDING_ATTRIBUTES):
                    if isinstance(value, Reference) and value.id not in seen:
                        seen.add(value.id)
                        queue.append(value.id)
        return Layout(
            tuple(dict.fromkeys(classes)),
            tuple(dict.fromkeys(filter(None, handlers))),
            tuple(dict.fromkeys(inputs)),
        )

    def _classes(self, element: Element) -> Iterator[str]:
        values = (element.attributes.get(name) for name in _CLASS_ATTRIBUTES)
        for name in (element.tag, *map(self.text, values)):
            if name and _CLASS_NAME.fullmatch(name):
                yield self._package + name if name.startswith(".") else name

    def _inputs(self, root: Element) -> Iterator[Input]:
        elements = list(root.walk())
        parents = {id(element): parent for element, parent in elements}
        labels = {e.attributes["labelFor"]: e for e, _ in elements if "labelFor" in e.attributes}
        for element, parent in elements:
            if not _is_field(element):
                continue
            view = element.attributes.get("id")
            view_id = view.id if isinstance(view, Reference) else 0
            # A TextInputLayout may hold its field inside one more layout.
            around = (parent, parent and parents[id(parent)])
            texts = [self._attribute(element, "hint")]
            texts += [self._attribute(e, "hint") for e in around if e and "Input" in e.tag]
            texts += [self._attribute(labels[view], "text")] if view and view in labels else []
            texts += [self._attribute(element, name) for name in ("title", "dialogTitle")]
            yield Input(
                id=view_id,
                name=self.name(view_id) or "",
                input_type=self._input_type(element),
                autofill_hints=self._attribute(element, "autofillHints"),
                label=next(filter(None, texts), ""),
                key=self._attribute(element, "key"),
            )

    def _input_type(self, element: Element) -> int:
        if (text := self._attribute(element, "inputType")).isdecimal() and len(text) <= 10:
            return int(text)
        flags = _OLD_INPUT_TYPES.items()
        return next((kind for flag, kind in flags if element.attributes.get(flag) is True), 0)

    def _attribute(self, element: Element, name: str) -> str:
        """Return an attribute's text, from the element or else its style."""
        value = element.attributes.get(name)
        if value is None and name in _STYLE_ITEMS:
            style = self._resolve(element.attributes.get("style"))
            for _ in range(_MAX_HOPS):
                if not isinstance(style, Style):
                    break
                if (value := style.items.get(_STYLE_ITEMS[name])) is not None:
                    break
                style = self._resolve(Reference(style.parent))
        return self.text(value) or ""


def _may_be_xml(path: str) -> bool:
    return path.endswith(".xml") or "." not in path.rpartition("/")[2]


def _is_field(element: Element) -> bool:
    kind = str(element.attributes.get("class", "")) if element.tag == "view" else element.tag
    if "EditText" in kind or "AutoCompleteTextView" in kind:
        return True
    # Subclasses may have any name. A plain TextView sometimes carries an inputType by mistake.
    return (
        "." in kind
        and not kind.endswith(("TextView", "Layout"))
        and ("inputType" in element.attributes or "autofillHints" in element.attributes)
    )
