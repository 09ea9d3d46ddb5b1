"""Why something that was sent could not be read, and the gaps that say so."""

from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from policycheck.model.base import Gap
from policycheck.model.prose import listed
from policycheck.traffic.hosts import Hosts

_NAMED = 5
"""Requests that one gap names."""


class Cause(Enum):
    """Each value says what is wrong, and what settles it."""

    MISSING = (
        "the content is missing from the recording.",
        "Export it again with request bodies and WebSocket messages, as mitmproxy does.",
    )
    CUT = (
        "the content is cut short.",
        "Record it again, with no limit on the size of bodies or packets (tcpdump -s 0).",
    )
    MANGLED = (
        "the exporter wrote binary content as text, and lost bytes.",
        "Export it again with a tool that keeps them, such as mitmproxy.",
    )
    UNDECODABLE = (
        "the content is encrypted, damaged or in a format that is not read.",
        "Record a build that sends it plainly, or find out what it holds and accept this gap.",
    )
    ENCRYPTED = "the connection is encrypted.", "Record a HAR file through a decrypting proxy."
    TOO_LARGE = (
        "the content is too large or too deeply encoded to be read in full.",
        "Record it again with less test data.",
    )
    UNEXPLAINED = (
        "it holds a position or an identifier, and no name says whether it is the user's.",
        "List the test device's location and identifiers under [test-values].",
    )


class Unread(NamedTuple):
    place: str
    host: str
    cause: Cause


def gap(message: str, remedy: str) -> Gap:
    return Gap(kind="traffic-unread", message=message, remedy=remedy)


def gaps_for(unread: Iterable[Unread], hosts: Hosts) -> Iterator[Gap]:
    """Yield one gap for each cause. What stays on the local network fails no scan."""
    remote = [one for one in dict.fromkeys(unread) if not hosts.recipient(one.host).local]
    for cause in Cause:
        by_host: dict[str, list[str]] = {}
        for one in remote:
            if one.cause is cause:
                by_host.setdefault(hosts.shown(one.host), []).append(one.place)
        if by_host:
            named = [f"{_some(places, 3)} to {host}" for host, places in by_host.items()]
            rest = [f"more to {len(named) - _NAMED} other hosts"] if named[_NAMED + 1 :] else []
            fault, remedy = cause.value
            yield gap(f"{'; '.join(named[:_NAMED] + rest if rest else named)}: {fault}", remedy)


def _some(places: list[str], most: int) -> str:
    return listed(places[:most] + ([f"{len(places) - most} more"] if places[most:] else []))
