"""Finds the modules of a chunk that Turbopack, the bundler of Next.js, has written."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from policycheck.flows.script.javascript.syntax import FUNCTIONS, number_of, parts, text_of

CHUNK = re.compile(rb"\(globalThis\.TURBOPACK\b")
PARAMETERS = ("turbopack", "module", "exports")


def modules_in(root: Node) -> Iterator[tuple[list[int], Node]]:
    """A chunk pushes a list in which each function stands after the numbers of its modules."""
    calls = (call for statement in parts(root) for call in parts(statement))
    given = (x for call in calls if (x := call.child_by_field_name("arguments")))
    keys: list[int] = []
    for each in (item for listed in given for table in parts(listed) for item in parts(table)):
        if each.type == "number":
            keys.append(number_of(text_of(each)))
        elif each.type in FUNCTIONS and keys:
            yield keys, each
            keys = []
