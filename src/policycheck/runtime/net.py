"""The one module that touches the network, with limits on time, size and redirects."""

import ipaddress
import socket
import ssl
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any, Literal

import httpx

from policycheck.errors import InputError

USER_AGENT = "Mozilla/5.0 (compatible; policycheck)"
Scope = Literal["public", "loopback", "private", "link-local"]
Turn = Callable[[str, Scope], AbstractContextManager[None]]

_HEADERS = {
    "User-Agent": USER_AGENT,
    "Accept": "text/html,application/pdf,text/*;q=0.9,*/*;q=0.5",
    "Accept-Language": "en",
    # One gzip layer expands a chunk at most a thousandfold, so the size limit can keep up.
    "Accept-Encoding": "gzip",
}
_LOCAL_SUFFIXES = (".localhost", ".local", ".internal", ".lan", ".home.arpa")
_NAT64 = ipaddress.ip_network("64:ff9b::/96")


@dataclass(frozen=True)
class FetchLimits:
    seconds: float = 30
    """For the whole fetch, redirects included."""
    size: int = 50 * 2**20
    """Bytes, after decompression."""
    redirects: int = 10


@dataclass(frozen=True)
class Fetched:
    url: str
    """Where the redirects ended."""
    content_type: str
    body: bytes
    retrieved_at: str
    """ISO 8601, in UTC."""
    scope: Scope
    """What kind of address answered. Pass it as `origin` for any URL that this page names."""


class HttpError(InputError):
    """The server answered with a status other than success."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


def fetch(
    url: str,
    limits: FetchLimits = FetchLimits(),
    *,
    origin: Scope | None = None,
    post: bytes | None = None,
    headers: Mapping[str, str] | None = None,
    turn: Turn | None = None,
    transport: httpx.BaseTransport | None = None,
) -> Fetched:
    """Get a URL, through the proxy that the environment names. Any failure is an `InputError`.

    Without `origin` the URL is the user's own choice and may be anywhere. With it, and after
    each redirect, the address must be public or of the same kind as the one that named it.

    `turn` is entered before each request, redirects included, and left after its answer. It may
    raise to refuse the request, or wait, which does not count against the time limit.
    """
    watch = _Watch(limits.seconds)
    try:
        client = httpx.Client(headers=_HEADERS, verify=_certificates(), transport=transport)
        with client, watch:
            method = "GET" if post is None else "POST"
            request = client.build_request(method, url, content=post, headers=headers)
            return _follow(client, request, origin, limits, watch, turn)
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError, ImportError) as error:
        if watch.expired or isinstance(error, httpx.TimeoutException):
            cause = f"the server did not finish within {limits.seconds:g} seconds"
        else:
            cause = " ".join(str(error).split()) or type(error).__name__
        raise InputError(f"{url}: cannot be fetched: {cause}") from error


def _follow(
    client: httpx.Client,
    request: httpx.Request,
    origin: Scope | None,
    limits: FetchLimits,
    watch: "_Watch",
    turn: Turn | None,
) -> Fetched:
    url = request.url
    for _ in range(limits.redirects + 1):
        if request.url.scheme not in ("http", "https") or not request.url.host:
            raise InputError(f"{url}: refused: {request.url} is not an http or https address")
        host = request.url.raw_host.decode("ascii")
        scopes = _host_scopes(host)
        watch.host, watch.allowed = host, {"public", origin} if origin else {"public", *scopes}
        if not scopes <= watch.allowed:
            raise InputError(f"{url}: refused: it leads to {host}, a private address")
        origin = "public" if "public" in scopes else min(scopes)
        address = str(request.url.copy_with(userinfo=b""))
        with ExitStack() as stack:
            if turn:
                with watch.paused():
                    stack.enter_context(turn(address, origin))
            request.extensions.update(trace=watch.trace, timeout=watch.timeout().as_dict())
            response = client.send(request, stream=True)
            stack.callback(response.close)
            if response.next_request is None:
                body = _body(response, url, limits)
                watch.timeout()  # A connection that we cut can look like a whole body.
                kind = response.headers.get("content-type", "")
                now = datetime.now(UTC).isoformat(timespec="seconds")
                return Fetched(address, kind, body, now, origin)
            request = response.next_request
    raise InputError(f"{url}: more than {limits.redirects} redirects")


def _body(response: httpx.Response, url: httpx.URL, limits: FetchLimits) -> bytes:
    if not response.is_success:
        status = response.status_code
        reason = httpx.codes.get_reason_phrase(status)
        raise HttpError(f"{url}: the server answered HTTP {status} {reason}".rstrip(), status)
    encoding = response.headers.get("content-encoding", "").lower()
    if "," in encoding or encoding in ("br", "zstd"):
        raise InputError(f"{url}: the server used a compression that was not asked for")
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > limits.size:
            raise InputError(f"{url}: larger than the limit of {limits.size / 2**20:.3g} MB")
    return bytes(body)


class _Watch:
    """Checks each new connection's real address, and cuts them all at the deadline.

    A read timeout alone would let a server send one byte at a time for ever, and a check of the
    name alone would let it resolve differently the second time.
    """

    def __init__(self, seconds: float) -> None:
        self.host = ""
        self.allowed: set[Scope] = set()
        self._deadline = time.monotonic() + seconds
        self._timer = threading.Timer(seconds, self._cut)
        self._sockets: list[socket.socket] = []
        self._direct = False

    def __enter__(self) -> None:
        self._timer.start()

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()
        for connection in self._sockets:
            connection.close()

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._timer.cancel()
        left = self._deadline - time.monotonic()
        yield
        self._deadline = time.monotonic() + left
        self._timer = threading.Timer(left, self._cut)
        self._timer.start()

    @property
    def expired(self) -> bool:
        return time.monotonic() >= self._deadline

    def timeout(self) -> httpx.Timeout:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        return httpx.Timeout(left)

    def trace(self, event: str, info: dict[str, Any]) -> None:
        if event.endswith("connect_tcp.started"):
            self._direct = info["host"] == self.host  # Otherwise the peer is the user's proxy.
        elif event.endswith("connect_tcp.complete"):
            stream = info["return_value"]
            self._sockets.append(stream.get_extra_info("socket").dup())
            peer = stream.get_extra_info("server_addr")[0]
            if self._direct and _address_scope(peer) not in self.allowed:
                stream.close()
                raise InputError(f"{self.host}: refused: it leads to {peer}, a private address")

    def _cut(self) -> None:
        for connection in self._sockets:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def resolve(host: str) -> list[str]:
    """Return a host's addresses, or none where this machine cannot look it up."""
    try:
        return [str(found[4][0]) for found in socket.getaddrinfo(host, None)]
    except OSError:
        return []


def _host_scopes(host: str) -> set[Scope]:
    with suppress(ValueError):
        return {_address_scope(host)}
    if addresses := resolve(host):
        return set(map(_address_scope, addresses))
    # Behind a proxy, only the proxy may be able to resolve names.
    name = host.rstrip(".")
    return {"private" if "." not in name or name.endswith(_LOCAL_SUFFIXES) else "public"}


def _address_scope(text: str) -> Scope:
    address = ipaddress.ip_address(text)
    if isinstance(address, ipaddress.IPv6Address):
        translated = ipaddress.IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        address = address.ipv4_mapped or address.sixtofour or translated or address
    if address.is_loopback:
        return "loopback"
    if address.is_link_local:
        return "link-local"
    return "public" if address.is_global and not address.is_multicast else "private"
