"""Finds large parts of a bundle that only draw or compute, whoever wrote them.

Marks cannot name every package. But code that takes nothing from the user, keeps nothing and sends
nothing can be summarised like a package's, and following it is what takes longest.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from policycheck.catalog import Catalog
from policycheck.catalog.code.scripts import Member, Package, Sign
from policycheck.flows.script.bundles.packages import LIBRARY, ONLINE
from policycheck.flows.script.javascript.scopes import Foreign

K = TypeVar("K", bound=Hashable)

_SHORTEST_NAME = 7


class Signs:
    """Words that show code to matter. Get one with `catalog.view(Signs)`."""

    def __init__(self, catalog: Catalog) -> None:
        packages = catalog.entries("script/packages", Package)
        rules = catalog.entries("script/signs", Sign)
        self._marks = [mark for rule in rules for mark in rule.handling]
        self.native = {word for rule in rules for word in rule.native}
        references = "|".join(re.escape(part) for rule in rules for part in rule.references)
        self._address = re.compile(rf"(?:http|ws)s?://(?!\S{{0,80}}?(?:{references}))\w")
        self._screens = re.compile("|".join(x for rule in rules for x in rule.screens).encode())
        self.own = re.compile("|".join(x for rule in rules for x in rule.own).encode())
        self.plain = {LIBRARY, *(rule.name for rule in packages if rule.plain)}
        members = catalog.entries("script/javascript", Member)
        ends = (rule for rule in members if rule.is_source or rule.sink or rule.unread)
        names = (name.rpartition(".")[2] for rule in ends for name in (*rule.call, *rule.read))
        common = {word for rule in rules for word in rule.common}
        self._names = {name for name in names if len(name) >= _SHORTEST_NAME} - common

    def may_be_own(self, text: bytes) -> bool:
        """Whether a module that holds a package may hold the app's code too."""
        return bool(
            self._screens.search(text) or self._address.search(text.decode(errors="replace"))
        )

    def matter(self, words: set[str]) -> bool:
        return (
            not words.isdisjoint(self._names)
            or any(map(words.issuperset, self._marks))
            or any(map(self._address.match, words))
        )


class Inert(Generic[K]):
    def __init__(
        self,
        words: Mapping[K, set[str]],
        needs: Callable[[K], Sequence[K]],
        foreign: Mapping[K, Foreign],
        signs: Signs,
    ) -> None:
        """`words` has each part that would be followed."""
        self._words, self._needs = words, needs
        self._users: dict[K, list[K]] = defaultdict(list)
        for key in words:
            for needed in needs(key):
                self._users[needed].append(key)
        named = (key for key, found in foreign.items() if found.package not in signs.plain)
        self.mattering = self._above([*named, *(k for k, x in words.items() if signs.matter(x))])
        self.native = self._above(k for k, x in words.items() if not x.isdisjoint(signs.native))

    def _above(self, keys: Iterable[K]) -> set[K]:
        queue = list(keys)
        found = set(queue)
        for key in queue:
            added = [user for user in self._users[key] if user not in found]
            found.update(added)
            queue += added
        return found

    def summarised(self, least: int) -> dict[K, Foreign]:
        """The parts that do not matter, and that need at least so many others."""
        inert = (key for key in self._words if key not in self.mattering)
        large = (key for key in inert if self._is_large(key, least))
        return {key: Foreign(ONLINE if key in self.native else LIBRARY) for key in large}

    def _is_large(self, key: K, least: int) -> bool:
        queue = [key]
        for each in queue:
            queue += (x for x in self._needs(each) if x in self._words and x not in queue)
            if len(queue) > least:
                return True
        return False
