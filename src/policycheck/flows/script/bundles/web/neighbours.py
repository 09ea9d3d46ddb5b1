"""Tells a package's statements that have no mark, by where they stand and what they need."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from tree_sitter import Node

from policycheck.catalog.code.scripts import Package
from policycheck.flows.script.bundles.owners.inert import Inert
from policycheck.flows.script.bundles.owners.packages import LIBRARY, Owners
from policycheck.flows.script.bundles.owners.signs import Signs
from policycheck.flows.script.bundles.web.units import Unit, is_small
from policycheck.flows.script.javascript.scopes import Foreign
from policycheck.flows.script.javascript.syntax import FUNCTIONS, parts

_BUNDLED, _LARGE, _NEAR = 400, 16, 30
"""In statements."""
_STRETCH = 12_000
"""In bytes."""


def is_bundled(scope: list[Unit], owners: Owners[Unit]) -> bool:
    """Whether packages were joined into a scope, which no other script can then refer to."""
    return len(scope) > _BUNDLED or (len(scope) > _LARGE and any(x in owners.marked for x in scope))


def unneeded(
    scope: list[Unit],
    owners: Owners[Unit],
    needs: Callable[[Unit], list[Unit]],
    foreign: dict[Unit, Foreign],
    signs: Signs,
) -> dict[Unit, Foreign]:
    """The statements that are summarised, and those that nothing which matters needs."""
    words = {unit: unit.words for unit in scope if unit not in foreign}
    inert = Inert(words, owners.needs, foreign, signs)
    left = inert.summarised(_LARGE)
    for matters, run in groupby(scope, lambda unit: unit in inert.mattering or unit.is_link):
        stretch = list(run)
        if not matters and stretch[-1].node.end_byte - stretch[0].node.start_byte > _STRETCH:
            own = (x for x in stretch if x in words and not is_small(x))
            left |= {x: Foreign(LIBRARY) for x in own if not signs.own.search(x.node.text or b"")}
    for unit in words.keys() - inert.mattering - inert.native:
        unit.source.inert.add(unit.node.byte_range)
    queue = [unit for unit in words if unit in inert.mattering or unit.is_link]
    kept = set(queue)
    for unit in queue:
        needed = [x for x in needs(unit) if x in words and x not in left and x not in kept]
        kept.update(needed)
        queue += needed
    for unit in (each for each in words if each not in kept):
        # A statement that declares nothing may add to what is kept.
        is_declaration = unit.node.child_by_field_name("name") is not None
        if is_declaration or kept.isdisjoint(needs(unit)):
            left.setdefault(unit, Foreign(LIBRARY))
    return left


def between_marks(
    scope: list[Unit], owners: Owners[Unit], screens: set[Unit], signs: Signs
) -> Iterator[tuple[Unit, str]]:
    """The app's modules may still stand between two files of a package."""
    marked = [(at, rule) for at, unit in enumerate(scope) if (rule := owners.marked.get(unit))]
    for (start, rule), (end, following) in pairwise(each for each in marked if each[1].whole):
        if rule is following and screens.isdisjoint(scope[start:end]):
            yield from ((x, rule.name) for x in scope[start:end] if not _matters(x, signs))


def _matters(unit: Unit, signs: Signs) -> bool:
    return signs.own.search(unit.node.text or b"") is not None or signs.matter(unit.words)


def inlined_packages(unit: Unit, owners: Owners[Unit], signs: Signs) -> list[Unit]:
    """A minifier moves a function that is used once to its use, which may be in the app's code.

    Then only that function is the package's. Return each such function in a marked statement.
    """
    is_mixed = signs.own.search(unit.node.text or b"") is not None
    found: dict[Node, Package] = {}
    for rule, mark in owners.hits[unit] if is_mixed else owners.hits[unit][:1]:
        around = [x for x in _around(unit.node, mark) if not signs.own.search(x.text or b"")]
        called = [x for x in around if (given := _arguments(x)) is not None and (given or is_mixed)]
        for function in called[-1:] or (around[:1] if is_mixed else []):
            found.setdefault(function, rule)
    if found or is_mixed:
        del owners.marked[unit]
    inlined = {Unit(unit.source, node, unit.module): rule for node, rule in found.items()}
    owners.marked |= inlined
    return list(inlined)


def _around(statement: Node, mark: Sequence[str]) -> Iterator[Node]:
    """The functions within a statement that hold all of a mark, from the inside out."""
    at = statement.start_byte + (statement.text or b"").find(mark[0].encode())
    node = statement.descendant_for_byte_range(at, at)
    while node and node != statement:
        if node.type in FUNCTIONS and all(part.encode() in (node.text or b"") for part in mark):
            yield node
        node = node.parent


def _arguments(function: Node) -> list[Node] | None:
    """What a function is called with where it stands."""
    call = function.parent
    call = call.parent if call and call.type == "parenthesized_expression" else call
    given = call.child_by_field_name("arguments") if call else None
    return parts(given) if given else None


def enclosed(
    scope: list[Unit],
    owners: Owners[Unit],
    foreign: dict[Unit, Foreign],
    screens: set[Unit],
    signs: Signs,
) -> Iterator[tuple[Unit, str]]:
    """What stands between a package's statement and a near one that it needs is from its file."""
    position = {unit: at for at, unit in enumerate(scope)}
    reached = len(scope)
    for at in reversed(range(len(scope))):
        unit = scope[at]
        if unit in foreign:
            starts = (position.get(each, at) for each in owners.needs(unit) if not each.is_link)
            reached = min([reached, *(start for start in starts if at - start < _NEAR)])
        elif unit.is_link or unit in screens or signs.may_be_own(unit.node.text or b""):
            reached = len(scope)
        elif reached < at and not _matters(unit, signs):
            yield unit, LIBRARY
