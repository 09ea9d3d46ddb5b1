"""Which renamed packages came from which library, by their constants and their order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

import numpy as np

from policycheck.android.dex import DexIndex
from policycheck.android.dex.arrays import Ints, Mask
from policycheck.android.dex.index import STATIC
from policycheck.android.owners import constants
from policycheck.android.owners.graph import CodeGraph
from policycheck.android.owners.names import Names

FILE = 12
"""Classes whose names are this close may come from one source file."""
_SHARE = 0.25
"""A package in which this share of the strings comes from one library's package is that one."""
_STRANGE = 12
"""Packages with this many strings that no library has may be the app's, wherever they lie."""
_FLATTENED = 0.5
"""A package that holds this share of the renamed classes is a heap of unrelated ones."""


def classes_by_package(
    index: DexIndex, names: Names, graph: CodeGraph, named: Mask
) -> dict[str, Ints]:
    """The classes that are at home in each package, in the order in which R8 named them."""
    # R8 keeps unrelated static methods in classes that are nothing else.
    at_home = np.zeros(graph.classes, np.bool_)
    at_home[index.method_class[index.method_defined & (index.method_flags & STATIC == 0)]] = True
    at_home[index.allocations.target] = True
    at_home &= ~graph.merged & ~graph.is_case
    most = _FLATTENED * (names.renamed & ~named).sum()
    found = {}
    for package in sorted(names.packages, key=as_r8_counts):
        classes = np.array(names.packages[package])
        if (named[classes[0]] or names.renamed[classes].sum() <= most) and at_home[classes].any():
            found[package] = classes[at_home[classes]]
    return found


def as_r8_counts(package: str) -> list[tuple[int, str]]:
    """R8 counts a to z, A to Z, a0 to Z0, and so on."""
    return [(len(part), part[::-1].swapcase()) for part in package.split(".")]


def known_packages(
    index: DexIndex,
    names: Names,
    graph: CodeGraph,
    packages: dict[str, Ints],
    homes: constants.Homes,
    marked: Iterable[tuple[int, str]],
) -> dict[str, str]:
    """The renamed packages that are full of a library's constants, and those between two such."""
    moved = [package for package in packages if package not in names.kept]
    place = np.full(graph.classes, -1)
    for number, package in enumerate(moved):
        place[packages[package]] = number
    place = np.where(graph.is_static, -1, place[graph.class_of])
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for node, origin in marked:
        votes[place.item(node)][origin] += 1
    holders = place[graph.makers(index.strings)]
    found = homes.strings[index.strings.target]
    familiar, strange = (
        _distinct(holders[rows], index.strings.target[rows], len(moved))
        for rows in (found > constants.ANYWHERE, found == constants.UNKNOWN)
    )
    # The app's screens hold many of a library's constants, but more of their own.
    fitting = (n for n in votes if n >= 0 and familiar[n] >= _SHARE * (familiar[n] + strange[n]))
    leading = {number: votes[number].most_common(1)[0] for number in sorted(fitting)}
    leading = {n: each for n, each in leading.items() if each[1] >= _SHARE * strange[n]}
    pure = {n: origin for n, (origin, count) in leading.items() if count >= 2 * (strange[n] + 1)}
    leading = _in_order(leading)
    pure = {
        n: each for n, each in pure.items() if n in leading or not _is_amid(n, strange, leading)
    }
    sure = {number: origin for number, (origin, count) in leading.items() if count >= 2}
    # One constant is enough where the same library surely lies close by.
    anchors = [
        (number, origin)
        for number, (origin, _) in leading.items()
        if any(
            _common_library(origin, sure.get(n, "")) for n in range(number - FILE, number + FILE)
        )
    ]
    known: dict[str, str] = {}
    for (first, origin), (last, other) in pairwise(anchors):
        is_unbroken = strange[first + 1 : last].sum() < _STRANGE
        if is_unbroken and (common := _common_library(origin, other)):
            known |= dict.fromkeys(moved[first:last], common)
    return known | {moved[number]: origin for number, origin in (*pure.items(), *anchors)}


def _in_order(leading: dict[int, tuple[str, int]]) -> dict[int, tuple[str, int]]:
    """The best-supported packages whose origins run in the order in which R8 names packages.

    Any other has its constants from library code that was inlined into it.
    """
    best: dict[tuple[str, ...], tuple[int, tuple[int, ...]]] = {(): (0, ())}
    for number, (origin, count) in leading.items():
        name = tuple(origin.split(".")[:2])
        weight, chain = max(each for last, each in best.items() if last <= name)
        best[name] = weight + count, (*chain, number)
    return {number: leading[number] for number in max(best.values())[1]}


def _is_amid(number: int, strange: Ints, leading: Iterable[int]) -> bool:
    """Whether the app's packages lie on both sides of one, before the next library's does."""
    first = max((n for n in leading if n < number), default=-1)
    last = min((n for n in leading if n > number), default=len(strange))
    return bool(
        min(strange[first + 1 : number].sum(), strange[number + 1 : last].sum()) >= _STRANGE
    )


def _distinct(places: Ints, strings: Ints, count: int) -> Ints:
    """How many different strings each package holds. -1 stands for no package."""
    pairs = np.unique((places + 1) << 32 | strings)
    return np.bincount(pairs >> 32, minlength=count + 1)[1:]


def using_own_code(
    index: DexIndex, graph: CodeGraph, packages: dict[str, Ints], is_own: Mask
) -> Iterator[str]:
    """The packages in which many classes use the app's, whatever constants they hold.

    R8 merges a library's class into its only subclass, which may be the app's.
    """
    users = np.zeros(graph.classes, np.bool_)
    users[graph.class_of[graph.sources[is_own[graph.targets]]]] = True
    users[index.field_class[is_own[index.field_type]]] = True
    for package, classes in packages.items():
        if users[classes].sum() >= max(2, _SHARE * len(classes)):
            yield package


def _common_library(first: str, second: str) -> str:
    """The package that holds both, unless that is only `com` or the like."""
    pairs = zip(first.split("."), second.split("."), strict=False)
    parts = [part for part, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
    while parts and parts[-1] in constants.SHARED_NAMES:
        parts = parts[:-1]
    return ".".join(parts) or ("kotlin" if {first[:6], second[:6]} == {"kotlin"} else "")
