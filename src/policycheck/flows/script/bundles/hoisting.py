"""Parts a web app's scripts into its own statements and those of packages.

webpack keeps a table of modules, but like Vite and esbuild it also joins many into one scope, where
nothing shows where a package ends. So a top-level statement is the unit.
"""

import json
import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, partial
from itertools import chain

from tree_sitter import Node

from policycheck.catalog import Catalog
from policycheck.flows.script.bundles.inert import Signs
from policycheck.flows.script.bundles.metro import spans_holding
from policycheck.flows.script.bundles.neighbours import (
    between_marks,
    enclosed,
    inlined_packages,
    is_bundled,
    unneeded,
)
from policycheck.flows.script.bundles.packages import LIBRARY, Owners
from policycheck.flows.script.bundles.units import Unit, declared, is_small, may_need, needed_by
from policycheck.flows.script.bundles.webpack import holds, is_loader, modules_of, tables_in
from policycheck.flows.script.javascript.scopes import Foreign, ScriptText
from policycheck.flows.script.javascript.statements import units
from policycheck.flows.script.javascript.syntax import (
    FUNCTIONS,
    bare,
    number_of,
    parts,
    text_of,
)

_WEBPACK = re.compile(
    rb"webpackChunk|webpackJsonp|__webpack_require__|\]=\{[\w:!,]{0,24}exports:\{\}"
)
# Stencil, and so Ionic, lists its components' modules, and loads them by name.
_COMPONENT = re.compile(rb'\.entry\.js":\[(0|[1-9]\d{0,15}|"[\w+/]+")[,\]]')
_UNIVERSAL = re.compile(rb"define\.amd")
_LINKS = ("import_statement", "export_statement")
_HEAD, _WRAPPED_SIZE = 900, 20_000


class TopLevel:
    """The top-level statements of all an app's scripts."""

    def __init__(self) -> None:
        self.tables: dict[Hashable, tuple[ScriptText, Node]] = {}
        """webpack's modules."""
        self._units: dict[ScriptText, list[Unit]] = defaultdict(list)
        self._spans: dict[ScriptText, tuple[list[int], list[int]]] = {}
        self._scopes: list[list[Unit]] = []
        self._named: dict[Unit, str] = {}
        self._imports: list[tuple[Unit, Hashable]] = []
        self._exporting: set[Hashable] = set()

    def add(self, source: ScriptText, root: Node) -> None:
        is_packed = _WEBPACK.search(source.script.text) is not None
        tables = list(tables_in(root, 0)) if is_packed else []
        for key, function in (entry for table in tables for entry in modules_of(table)):
            self.tables[key] = source, function
            self._add_module(source, function, key)
        self._add_scope(source, root, source.script.name, tables if is_packed else None)
        self._units[source].sort(key=lambda unit: unit.node.start_byte)

    def _add_module(self, source: ScriptText, function: Node, key: Hashable) -> None:
        body, listed = map(function.child_by_field_name, ("body", "parameters"))
        names = [text_of(each) for each in parts(listed)] if listed else []
        if body and body.type == "statement_block":
            self._link(self._add_scope(source, body, key, None), names[2:])

    def _link(self, scope: list[Unit], loaders: list[str]) -> None:
        for loader in loaders[:1]:
            name = re.escape(loader).encode()
            imports = re.compile(
                rb"""(?<![\w$.])%s(?:\(|\.bind\(\w+,)(?:(\d+(?:e\d)?)|"([^"]+)")\)""" % name
            )
            for unit in scope:
                text = unit.node.text or b""
                for number, word in imports.findall(text):
                    key = word.decode(errors="replace") if word else number_of(number.decode())
                    self._imports.append((unit, key))
                    unit.is_link |= len(text) < 80
                if re.match(rb"%s\.[drn]\(" % name, text):
                    unit.is_link = True
                    self._exporting.update([unit.module] if b".n(" not in text else [])

    def _add_scope(
        self, source: ScriptText, body: Node, module: Hashable, tables: list[Node] | None
    ) -> list[Unit]:
        scope: list[Unit] = []
        self._scopes.append(scope)
        for node in units(body):
            size = node.end_byte - node.start_byte
            head = source.script.text[node.start_byte : node.start_byte + min(size, _HEAD)]
            unit = Unit(source, node, module, node.type in _LINKS)
            is_large = size > max(_WRAPPED_SIZE, len(source.script.text) // 2) or tables is not None
            if _UNIVERSAL.search(head) and size > _HEAD and body.type == "program":
                self._named[unit] = LIBRARY
            elif tables is not None and node.type == "function_declaration" and is_loader(node):
                source.foreign[node.byte_range] = Foreign("loader", ("webpack",))
                continue
            elif is_large and (inner := _wrapped(node)) and not holds(node, tables, inner):
                self._add_scope(source, inner, module, tables)
                continue
            elif holds(node, tables, None):
                source.foreign[node.byte_range] = Foreign(LIBRARY)
                continue
            scope.append(unit)
        self._units[source] += scope
        return scope

    def settle(self, catalog: Catalog) -> dict[Hashable, str]:
        """Mark the packages' statements. Return those of webpack's modules that are all one's."""
        by_module: dict[Hashable, list[Unit]] = defaultdict(list)
        for unit in (unit for scope in self._scopes for unit in scope):
            by_module[unit.module].append(unit)
        for unit, key in self._imports:
            unit.needs += by_module.get(key, ())
        names = {
            unit: found for scope in self._scopes for found in [declared(scope)] for unit in scope
        }
        owners = Owners(lambda unit: needed_by(unit, names[unit]), self._holding, catalog)
        signs = catalog.view(Signs)
        for unit in list(owners.marked):
            names |= dict.fromkeys(inlined_packages(unit, owners, signs), names[unit])
        between = dict(
            pair for scope in self._scopes for pair in between_marks(scope, owners, signs)
        )
        plain = {key for _, key in self._imports} - self._exporting
        marked = {unit.module: rule.name for unit, rule in reversed(owners.marked.items())}
        whole = {
            key: name
            for key, name in marked.items()
            if key in plain or (key in self._exporting and not signs.may_be_own(self._text(key)))
        }
        for source in self._units:
            parts_listed = _COMPONENT.findall(source.script.text)
            whole |= {json.loads(key): LIBRARY for key in parts_listed}
        named = {unit: name for key, name in whole.items() for unit in by_module[key]}
        known = self._named | between | named
        foreign = owners.foreign((), known)
        while added := dict(chain(*(enclosed(x, owners, foreign, signs) for x in self._scopes))):
            known |= added
            foreign = owners.foreign((), known)
        for scope in (each for each in self._scopes if is_bundled(each, owners)):
            needs = cache(partial(may_need, names=names[scope[0]]))
            foreign |= unneeded(scope, owners, needs, foreign, signs)
        for unit, found in foreign.items():
            if owners.is_helper(unit, is_small):
                unit.source.inert.add(unit.node.byte_range)
            elif not unit.is_link:
                unit.source.foreign[unit.node.byte_range] = found
        for key in plain - whole.keys():
            if by_module[key] and all(unit in foreign for unit in by_module[key]):
                whole[key] = max(foreign[unit].package for unit in by_module[key])
        return whole

    def is_all_foreign(self) -> bool:
        listed = [unit for scope in self._scopes for unit in scope]
        return bool(listed) and all(x.node.byte_range in x.source.foreign for x in listed)

    def _text(self, key: Hashable) -> bytes:
        return self.tables[key][1].text or b""

    def _holding(self, texts: Sequence[str]) -> Iterator[Unit]:
        for source, listed in self._units.items():
            if source not in self._spans:
                ranges = [unit.node.byte_range for unit in listed]
                self._spans[source] = [start for start, _ in ranges], [end for _, end in ranges]
            found = spans_holding(source.script.text, *self._spans[source], texts)
            yield from (listed[at] for at in found if not listed[at].is_link)


def _wrapped(node: Node) -> Node | None:
    """The body of a function that is called where it stands."""
    node = bare(node.children[-1] if node.type == "unary_expression" else node)
    called = node.child_by_field_name("function") if node.type == "call_expression" else None
    if called and called.type == "member_expression" and called.children[-1].text == b"call":
        called = called.children[0]
    called = called and bare(called)
    body = called.child_by_field_name("body") if called and called.type in FUNCTIONS else None
    return body if body and body.type == "statement_block" else None
