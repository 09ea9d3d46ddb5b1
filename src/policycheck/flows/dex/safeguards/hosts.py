"""The hosts that an app names, and which flows travel without encryption."""

from collections.abc import Iterable, Iterator

from policycheck.android.network_security import NetworkSecurity
from policycheck.catalog.hosts import HostNames
from policycheck.catalog.recipients import DEVELOPERS_MACHINE, recipient_of
from policycheck.flows.addresses import origins
from policycheck.flows.dex.own_code import OwnCode
from policycheck.model.app import PLAIN_SCHEMES, Blocking, Flow, Host

_GOVERNED = ("http", "ws")
_OWN_SOCKETS = ("org.java_websocket.", "com.neovisionaries.ws.")
"""WebSocket clients that, like MQTT clients, do not ask Android whether they may."""


def with_cleartext(flow: Flow, security: NetworkSecurity) -> Flow:
    if flow.scheme not in PLAIN_SCHEMES or not flow.host or flow.host in DEVELOPERS_MACHINE:
        return flow
    is_free = flow.sink is not None and flow.sink.api.startswith(_OWN_SOCKETS)
    is_sent = is_free or _blocking(flow.host, flow.scheme, security) != "always"
    return flow.model_copy(update={"cleartext": is_sent})


def hosts(own: OwnCode, flows: Iterable[Flow], others: Iterable[str]) -> Iterator[Host]:
    program = own.program
    namespaces = program.catalog.view(HostNames).namespaces
    named: dict[str, set[str | None]] = {}
    for host, scheme in origins([*own.texts, *others]):
        if host not in namespaces:
            named.setdefault(host, set()).add(scheme)
    for flow in flows:
        if flow.host:
            named.setdefault(flow.host, set()).add(flow.scheme)
    for host, schemes in sorted(named.items()):
        worst = min(filter(None, schemes), key=lambda s: (s not in PLAIN_SCHEMES, s), default=None)
        recipient = recipient_of(host, program.owner, program.catalog)
        yield Host(
            host=host,
            scheme=worst,
            cleartext=worst in PLAIN_SCHEMES,
            blocked=_blocking(host, worst, program.app.manifest.network_security),
            party=recipient.party,
            owner=recipient.name if recipient.party == "third" else None,
            kind=recipient.kind,
            unverified=recipient.unverified,
            local=recipient.local,
        )


def _blocking(host: str, scheme: str | None, security: NetworkSecurity) -> Blocking | None:
    return security.blocking(host) if scheme in _GOVERNED else None
