"""Finds webpack's tables of modules, and its loader."""

import re
from collections.abc import Hashable, Iterator

from tree_sitter import Node

from policycheck.flows.script.javascript.syntax import (
    FUNCTIONS,
    bare,
    key_of,
    number_of,
    parts,
)

_LOADER = re.compile(rb"\]\s*=\s*\{[^{}]{0,200}exports:\s*\{\}")
_LOADER_SIZE, _TABLE_DEPTH, _FIRST_PARTS = 1200, 6, 8


def is_loader(function: Node) -> bool:
    text = function.text or b""
    return len(text) < _LOADER_SIZE and _LOADER.search(text) is not None


def holds(node: Node, tables: list[Node] | None, outside: Node | None) -> bool:
    """Whether a node holds a table of modules that is not within `outside`."""

    def is_in(table: Node, other: Node | None) -> bool:
        return other is not None and other.start_byte <= table.start_byte < other.end_byte

    return any(is_in(table, node) and not is_in(table, outside) for table in tables or ())


def tables_in(node: Node, depth: int) -> Iterator[Node]:
    if node.type in ("object", "array") and modules_of(node):
        yield node
    elif depth < _TABLE_DEPTH and node.type != "function_declaration":
        is_bracket = node.type in ("parenthesized_expression", "expression_statement", "arguments")
        for child in parts(node)[:_FIRST_PARTS]:
            yield from tables_in(child, depth + (not is_bracket))


def modules_of(table: Node) -> list[tuple[Hashable, Node]]:
    """The modules of a table, or none if it holds anything else."""
    found: list[tuple[Hashable, Node]] = []
    position = 0
    for child in table.children:
        position += child.type == ","
        if not child.is_named or child.is_extra:
            continue
        key = child.child_by_field_name("key") or child.child_by_field_name("name")
        function = bare(child.child_by_field_name("value") or child)
        if function.type not in FUNCTIONS:
            return []
        name = (key and key_of(key)) or ""
        is_number = key is not None and key.type == "number"
        found.append(
            (
                position if table.type == "array" else number_of(name) if is_number else name,
                function,
            )
        )
    is_named = all(
        isinstance(key, str) and key.isidentifier() and len(key) != 4 for key, _ in found
    )
    return [] if is_named else found
