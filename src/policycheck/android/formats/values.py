"""What compiled XML and resource tables hold, whether an APK or a bundle stores them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol


class FormatError(Exception):
    """Bytes that cannot be read. The message completes the sentence "The file ..."."""


class LimitError(FormatError):
    """Input past a stated limit."""


@dataclass(frozen=True, slots=True)
class Reference:
    """A value that names another resource."""

    id: int


Value = str | bool | int | Reference


@dataclass(slots=True)
class Element:
    """An XML element. Attributes go by their local name; Android's own win a clash."""

    tag: str
    attributes: dict[str, Value] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)
    text: str = ""

    def find(self, *tags: str) -> list["Element"]:
        """Return the children that have one of the tags."""
        return [child for child in self.children if child.tag in tags]

    def walk(self) -> Iterator[tuple["Element", "Element | None"]]:
        """Yield this element and all beneath it in document order, each with its parent."""
        stack: list[tuple[Element, Element | None]] = [(self, None)]
        while stack:
            element, parent = stack.pop()
            yield element, parent
            stack.extend((child, element) for child in reversed(element.children))


@dataclass(frozen=True, slots=True)
class Style:
    """A resource that gives values to attributes, by attribute id."""

    parent: int
    items: dict[int, Value]


class Variant(NamedTuple):
    """A resource's value in one configuration. A file's value is its path."""

    value: Value | Style
    default: bool
    """The configuration has no qualifier at all."""
    localised: bool


class ResourceTable(Protocol):
    """A resource table that decodes entries on demand."""

    def ids(self, type_name: str) -> Iterable[int]:
        """Return the ids of one type, such as `layout`. Some may be unused."""

    def name(self, resource: int) -> str | None: ...

    def variants(self, resource: int) -> Iterator[Variant]: ...
