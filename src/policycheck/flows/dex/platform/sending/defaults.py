"""Finds the hosts that are only a setting's default."""

from functools import cached_property

from policycheck.flows.addresses import bare_host, host_in_url
from policycheck.flows.dex.base import AppCode
from policycheck.flows.dex.platform.keeping.stores import Stores
from policycheck.flows.engine import operations as o
from policycheck.flows.engine.slices import COPIED


class Defaults(AppCode):
    def __init__(self, stores: Stores) -> None:
        super().__init__(stores.program, stores.cx)
        self._stores = stores

    @cached_property
    def hosts(self) -> set[str]:
        """Those that a read of a preference is given, or that stand in for its result."""
        texts: list[str] = []
        with self.cx.work.optional():
            for reader in self._stores.readers("preferences"):
                frame, read = reader.place
                instead = (use.args[position] for use, position in o.uses_of(read))
                texts += self.cx.slices.strings(frame, sum((*read.args[2:], *instead), ()), COPIED)
        return set(filter(None, (host_in_url(text) or bare_host(text) for text in texts)))
