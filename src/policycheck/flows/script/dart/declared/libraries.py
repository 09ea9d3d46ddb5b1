"""Follows imports, exports and parts from the app's `main`, and finds what a name declares."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote

from tree_sitter import Node

from policycheck.catalog.code.dart import Dart
from policycheck.flows.script.dart.declared import generated
from policycheck.flows.script.dart.declared.declarations import Declaration, declarations_in
from policycheck.flows.script.dart.declared.syntax import ParsedFile, child, parts, split
from policycheck.flows.script.dart.inputs.sources import Sources, has_main, package_of


class Directive(NamedTuple):
    """An import or an export."""

    uri: str
    prefix: str = ""
    shown: frozenset[str] | None = None
    hidden: frozenset[str] = frozenset()

    def passes(self, name: str) -> bool:
        return name not in self.hidden and (self.shown is None or name in self.shown)


@dataclass(eq=False)
class Library:
    units: list[ParsedFile] = field(default_factory=list)
    declarations: dict[str, Declaration] = field(default_factory=dict)
    imports: list[Directive] = field(default_factory=list)
    exports: list[Directive] = field(default_factory=list)
    lacks_generated: bool = False
    """It uses a generated file that is not there."""


class Libraries:
    def __init__(self, sources: Sources, dart: Dart) -> None:
        self._files, self._dart = sources.files, dart
        self._own = {package_of(uri) for uri in sources.files}
        self._folded = {uri.lower(): uri for uri in sources.files}
        self.by_uri: dict[str, Library] = {}
        self.of: dict[ParsedFile, Library] = {}
        self.unread: list[str] = []
        self._waiting = list(self._starts(sources))
        starts = self._waiting[:]
        for uri in self._waiting:
            if uri not in self.by_uri:
                self._read(uri, self.by_uri.setdefault(uri, Library()))
        self.mains = list(filter(None, (self.by_uri[x].declarations.get("main") for x in starts)))
        if not self.mains:
            self.unread.append("Its source has no function main.")
        self._found: dict[tuple[Library, str, str], Declaration | None] = {}
        self._links: dict[tuple[Library, str], list[tuple[Directive, ...]]] = {}

    def _starts(self, sources: Sources) -> Iterator[str]:
        """A project may have a `main` for each flavour, and the app does not say which it has."""
        own = (uri for uri in sorted(sources.files) if package_of(uri) == sources.name)
        return (uri for uri in own if has_main(sources.files[uri]))

    def _read(self, uri: str, library: Library) -> None:
        unit = ParsedFile(uri, self._files[uri])
        library.units.append(unit)
        self.of[unit] = library
        if line := unit.first_error():
            self.unread.append(f"{unit.path} cannot be parsed at line {line}.")
        for node in parts(unit.root):
            if node.type == "import_or_export":
                self._link(unit, node.children[0], library)
            elif node.type == "part_directive":
                part = self._target(unit, child(node, "uri") or node)
                is_new = all(each.uri != part for each in library.units)
                if is_new and not part.endswith(generated.FREEZED) and self._is_there(part, unit):
                    self._read(part, library)
        for name, declared in declarations_in(unit, unit.root, None).items():
            library.declarations[name] = declared
            library.declarations |= generated.made_from(declared)

    def _link(self, unit: ParsedFile, directive: Node, library: Library) -> None:
        nodes = parts(child(directive, "import_specification") or directive)
        written = next((node for node in nodes if node.type.endswith("uri")), directive)
        for other in written.children[1:]:
            if "dart.library.io" in unit.written(other):
                written = other.children[-1]
        prefix = next((unit.name(node) for node in split(nodes, "as")[1]), "")
        link = Directive(self._target(unit, written), prefix)
        for combinator in (parts(node) for node in nodes if node.type == "combinator"):
            names = frozenset(map(unit.name, combinator[1:]))
            is_shown = combinator[0].type == "show"
            link = link._replace(shown=names) if is_shown else link._replace(hidden=names)
        if package_of(link.uri) in self._own:
            if not self._is_there(link.uri, unit):
                return
            self._waiting.append(link.uri)
        (library.exports if directive.type == "library_export" else library.imports).append(link)

    def _target(self, unit: ParsedFile, written: Node) -> str:
        """A project that is built on Windows or macOS may spell a path in any case."""
        uri = _resolved(unit.uri, unit.constant(written) or "")
        return uri if uri in self._files else self._folded.get(uri.lower(), uri)

    def _is_there(self, uri: str, user: ParsedFile) -> bool:
        if uri in self._files:
            return True
        if uri in self._dart.generated:
            self.of[user].lacks_generated = True
        else:
            self.unread.append(f"{user.path} uses {uri.partition('/')[2]}, which is missing.")
        return False

    def find(self, library: Library, name: str, prefix: str = "") -> Declaration | None:
        """What the app's own code declares under this name."""
        if not prefix and name in library.declarations:
            return library.declarations[name]
        key = (library, name, prefix)
        if key not in self._found:
            own = (self.by_uri.get(uri) for uri in self.offering(library, name, prefix))
            found = (each.declarations.get(name) for each in own if each)
            self._found[key] = None if name.startswith("_") else next(filter(None, found), None)
        return self._found[key]

    def offering(self, library: Library, name: str, prefix: str = "") -> Iterator[str]:
        """The libraries that may give a name: those imported, and those that they export."""
        if (library, prefix) not in self._links:
            ways = [(link,) for link in library.imports if link.prefix == prefix]
            self._links[library, prefix] = self._with_exports(ways)
        for way in self._links[library, prefix]:
            if all(link.passes(name) for link in way):
                yield way[-1].uri

    def _with_exports(self, imports: list[tuple[Directive]]) -> list[tuple[Directive, ...]]:
        """Each way to a library, as the links on it that hide names, and the last link."""
        ways: list[tuple[Directive, ...]] = list(imports)
        seen: set[frozenset[Directive]] = set()
        for way in ways:
            own = self.by_uri.get(way[-1].uri)
            narrowing = tuple(link for link in way if link.hidden or link.shown is not None)
            for link in own.exports if own else ():
                if (key := frozenset((*narrowing, link))) not in seen:
                    seen.add(key)
                    ways.append((*narrowing, link))
        return ways


def _resolved(base: str, uri: str) -> str:
    uri = unquote(uri)
    if ":" in uri:
        scheme, _, path = uri.partition(":")
        return f"{scheme}:{posixpath.normpath(path)}"
    package, _, path = base.partition("/")
    # As in Dart, a path cannot climb out of `lib`.
    joined = posixpath.normpath(posixpath.join("/", posixpath.dirname(path), uri))
    return f"{package}/{joined.lstrip('/')}"
