"""Works out the scheme with which a sink reaches a host, and so whether it is encrypted."""

import re
from functools import cached_property

from policycheck.flows.addresses import origins
from policycheck.flows.dex.base import AppCode
from policycheck.flows.dex.own_code import OwnCode
from policycheck.flows.dex.platform.sending.destinations import address_of
from policycheck.flows.engine.context import Context
from policycheck.flows.engine.graph import Hit
from policycheck.flows.engine.slices import FAR, NEAR
from policycheck.model.app import PLAIN_SCHEMES

_PREFIX = re.compile(r"(https?|wss?|tcp|ssl|mqtts?)://", re.IGNORECASE)


class Schemes(AppCode):
    def __init__(self, own: OwnCode, cx: Context) -> None:
        super().__init__(own.program, cx)
        self._own = own

    def of(self, hit: Hit, host: str) -> str | None:
        """None where the code shows no scheme, or may use a plain one as well as a safe one."""
        named = self._named.get(host, set())
        if len(named) == 1 and named.isdisjoint(PLAIN_SCHEMES):
            return min(named)

        def in_url(token: object) -> str | None:
            return dict(origins([self.resolved(token)])).get(host)

        frame, address = (hit.opened or hit.place)[0], address_of(hit)
        found: list[str] = []
        with self.cx.work.optional():
            found = self.cx.slices.nearest(frame, address, in_url, FAR)
            found = found or self.cx.slices.nearest(frame, address, _prefix, 2 * NEAR)
        found = found or sorted(named)
        return min(found) if len({scheme in PLAIN_SCHEMES for scheme in found}) == 1 else None

    @cached_property
    def _named(self) -> dict[str, set[str]]:
        """R8 may move an address into a library's code, so all constants count."""
        index = self.program.index
        constants = map(index.string, index.strings_containing("://"))
        named: dict[str, set[str]] = {}
        for host, scheme in origins((*constants, *self._own.texts)):
            named.setdefault(host, set()).add(scheme)
        return named


def _prefix(token: object) -> str | None:
    """The scheme in a constant to which a host is appended."""
    match = _PREFIX.fullmatch(token) if isinstance(token, str) else None
    return match[1].lower() if match else None
