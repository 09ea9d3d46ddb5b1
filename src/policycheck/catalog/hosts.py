"""Whether a host bears an app's name."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal

from policycheck.catalog.loader import Catalog, Rule
from policycheck.catalog.sdks import host_suffixes
from policycheck.runtime.sites import domain, has_public_suffix

Role = Literal["filler", "everyday", "hosting", "shared", "namespace"]

_SHORTEST_PART = 4
"""Shorter words turn up within longer ones by chance."""


class HostRule(Rule):
    """An entry of `rules/hosts.yaml`."""

    role: Role
    names: tuple[str, ...]


class HostNames:
    """Get one with `catalog.view(HostNames)`."""

    def __init__(self, catalog: Catalog) -> None:
        def having(role: Role) -> set[str]:
            rules = catalog.entries("hosts", HostRule)
            return {name.lower() for rule in rules if rule.role == role for name in rule.names}

        self.filler, self._everyday = having("filler"), having("everyday")
        self._hosting, self._shared = having("hosting"), having("shared")
        self.namespaces = having("namespace")

    def of_package(self, package: str) -> set[str]:
        """Its words, alone and in pairs: `com.acme.scale` may own `acme-scale.io`."""
        words = [w for w in package.lower().replace("_", "").split(".")[1:] if w not in self.filler]
        return {*words, *map("".join, pairwise(words))}

    def of_label(self, label: str) -> set[str]:
        """The app's title without its tag line, whole and in pairs of words.

        One word of several is mostly an ordinary one, which any company may have.
        """
        title = re.split(r":|\s[-\u2013\u2014|(]", label.lower())[0]
        words = [word for word in re.findall(r"[a-z0-9]+", title) if word not in self.filler]
        telling = [word for word in words if word not in self._everyday]
        names = {"".join(words), *map("".join, pairwise(words))}
        return names.union(telling if len(telling) == 1 else ()) - self._everyday

    def bears(self, host: str, names: Iterable[str]) -> bool:
        """Whether the part of a host that its owner chose holds one of the names.

        `api.acme.io`, `acmehealth.com` and `acme-api.fly.dev` bear `acme`. `acme.tracker.io`
        does not.
        """
        site = self.site(host)
        labels = site.split(".")[:1]
        if service := self._service(host):
            labels = host.removesuffix(f".{service}").split(".")
        # Documentation and test apps have hosts beneath `example`, and packages that start with it.
        labels += {"example"}.intersection(site.split(".")[:-1])
        return any(
            name == site.replace(".", "") or self._holds(label, name)
            for name in names
            for label in labels
            if len(name) > 2
        )

    def site(self, host: str) -> str:
        """What one owner has: `acme.co.uk`, or `acme.fly.dev` at a hosting service."""
        if service := self._service(host):
            # Regions and products come between the customer's name and the service's.
            return host if service in self._shared else _last(host, service.count(".") + 2)
        return domain(host) if has_public_suffix(host) or host[-1:].isdigit() else _last(host, 2)

    def is_shared(self, host: str) -> bool:
        """Whether anyone can have a page or a mailbox there."""
        return not self._shared.isdisjoint(host_suffixes(host))

    def _service(self, host: str) -> str | None:
        return next((name for name in host_suffixes(host)[1:] if name in self._hosting), None)

    def _holds(self, label: str, name: str) -> bool:
        words = [word for word in label.split("-") if word not in self.filler]
        joined = "".join(words)
        if name in (joined, label.replace("-", "")):
            return True
        if name in self._everyday:
            return False
        short, long = sorted((name, joined), key=len)
        is_part = len(short) >= _SHORTEST_PART and short not in self._everyday and short in long
        return is_part or name in words


def _last(host: str, labels: int) -> str:
    return ".".join(host.split(".")[-labels:])
