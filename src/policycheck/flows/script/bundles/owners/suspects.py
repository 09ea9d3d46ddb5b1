"""Groups the code that no mark shows to be a package's, and nothing to be the app's.

Marks cannot name every package, and the generic code of a router, a polyfill or a chart joins all
that it touches. So a group is followed like the app's code only as long as that is little work.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterable, Mapping
from typing import Generic, TypeVar

from policycheck.flows.script.bundles.owners.inert import Inert
from policycheck.flows.script.bundles.owners.packages import LIBRARY, ONLINE, closure
from policycheck.flows.script.bundles.owners.signs import Signs
from policycheck.flows.script.javascript.scopes import Foreign

K = TypeVar("K", bound=Hashable)

_SHARE, _GAIN = 0.02, 0.12
"""Of the work: for one group, and for all of them together."""
_MOST = 0.5
"""Late in the work, a group with this share would use up all that is allowed."""
_SMALLEST = 120
"""In names and strings. A smaller group is one of the app's helpers, or does no harm."""


class Suspects(Generic[K]):
    def __init__(
        self, groups: Mapping[K, Hashable], parts: Inert[K], published: Container[K] = ()
    ) -> None:
        self._groups, self._parts, self._published = groups, parts, published
        self._reviews = 0
        """Since the work last started."""
        self._members: dict[Hashable, list[K]] = defaultdict(list)
        for key, group in groups.items():
            self._members[group].append(key)

    def costly(self, work: Counter[K | None], is_late: bool) -> dict[K, Foreign]:
        """The parts of each group that has had a good share of the work.

        Data that goes into one which can send is lost, so a wrong guess costs a gap.
        """
        shares: Counter[Hashable] = Counter()
        for key, amount in work.items():
            shares[self._groups.get(key) if key is not None else None] += amount
        total = work.total()
        heavy = [x for x, amount in shares.items() if amount >= _SHARE * total]
        readers = {x: self._readers(self._members[x]) for x in heavy}
        # A group that reads data may well be the app's. Its reading parts are never summarised.
        most = _MOST * total if is_late else total
        heavy = [x for x in heavy if self._is_large(x) and (not readers[x] or shares[x] > most)]
        # The work starts again, and the more there is of it, the more must be gained.
        self._reviews += 1
        if not heavy or sum(shares[x] for x in heavy) < min(self._reviews, 3) * _GAIN * total:
            return {}
        self._reviews = 0
        # The app's one module over a package, such as its database class, heads the group.
        members = ((group, key) for group in heavy for key in self._members.pop(group))
        keys = [
            key
            for group, key in members
            if key != group or key in self._published or not self._parts.has_sink(key)
            if key not in readers[group]
        ]
        sending = self._parts.sending(self._groups)
        return {key: Foreign(ONLINE if key in sending else LIBRARY) for key in keys}

    def _is_large(self, group: Hashable) -> bool:
        return sum(len(self._parts.words[key]) for key in self._members[group]) >= _SMALLEST

    def _readers(self, keys: list[K]) -> set[K]:
        return self._parts.readers([key for key in keys if key not in self._published])


def of_modules(parts: Inert[K], starts: Iterable[K], strict: set[K], signs: Signs) -> Suspects[K]:
    """No package needs one of the app's modules, so whatever needs one is the app's too.

    What was compiled for publishing is a package's, and what is in strict mode may well be.
    """
    needs = {key: parts.needs(key) for key in parts.words}
    published = closure((k for k, x in parts.words.items() if signs.are_published(x)), needs)
    known = set(parts.known)
    shown = (
        key
        for key, words in parts.words.items()
        if key not in published and key not in strict
        if signs.are_own(words) or not known.isdisjoint(needs[key])
    )
    return Suspects(by_imports(needs, parts.above([*starts, *shown])), parts, published)


def by_imports(needs: Mapping[K, Iterable[K]], own: set[K]) -> dict[K, Hashable]:
    """Each other part that the app's code needs heads a group, with those that are behind it."""
    wanted = (x for key in needs if key in own for x in needs[key])
    groups: dict[K, Hashable] = {x: x for x in wanted if x in needs and x not in own}
    for head in list(groups):
        queue = [head]
        for key in queue:
            added = [x for x in needs[key] if x in needs and x not in groups and x not in own]
            groups |= dict.fromkeys(added, head)
            queue += added
    return groups
