"""What a constant says of where data comes from or goes: a host, a UUID, a topic, a provider."""

import re
from collections.abc import Iterable, Iterator

from policycheck.catalog.code.devices import full_uuid

_HOST = r"((?:[a-z0-9][a-z0-9-]*\.)+(?:xn--[a-z0-9-]+|[a-z]{2,})|\d{1,3}(?:\.\d{1,3}){3}|localhost)"
_URL = re.compile(
    rf"(?:https?|wss?|tcp|ssl|mqtts?|coaps?|ftps?|dns|jdbc:[a-z:]+)://(?:[^/@\s]*@)?{_HOST}(?![\w.-])",
    re.I,
)
# An app cannot listen on port 80. Libraries start from this address until they are given one.
_NO_SERVER = "http://localhost"
_BARE = re.compile(
    rf"(?!(?:com|org|net|android|java|kotlin|http|https|os|file|user)\.){_HOST}(?::\d+)?(?:/\S*)?"
)
# Endings of file names, which look like hosts.
_FILE = re.compile(
    r"\.(?:json|txt|xml|html?|php|csv|db|jpe?g|png|gz|zip|log|bin|dat|pdf|mp[34]|js|pem|jks)$"
)
_BEFORE_VALUE = re.compile(r"""(?:.*[?&]|)([\w\[\].-]+)=|.*"(\w+)"\s*:\s*"?""", re.DOTALL)
_ASSIGNED_NUMBERS = range(0x1800, 0x2C00)
_BASE_HIGH_BITS = 0x1000


def host_in_url(token: object) -> str | None:
    match = _URL.match(token) if isinstance(token, str) and token != _NO_SERVER else None
    return match[1].lower() if match else None


def origins(texts: Iterable[object]) -> Iterator[tuple[str, str]]:
    """The host and scheme of each text that is a URL."""
    for text in texts:
        if host := host_in_url(text):
            yield host, str(text).partition(":")[0].lower()


def bare_host(token: object) -> str | None:
    match = _BARE.fullmatch(token) if isinstance(token, str) else None
    return match[1] if match and not _FILE.search(match[1]) else None


def authorities(texts: list[str]) -> list[str]:
    """The providers that the content URIs among these texts name."""
    return [text.split("/")[2] for text in texts if text.startswith("content://")]


def uuid_of(token: object) -> str | None:
    """A Bluetooth UUID, written in full, as 16 bits, or as the high half of the base UUID."""
    if isinstance(token, int):
        short = token >> 32 if token & 0xFFFFFFFF == _BASE_HIGH_BITS else token
        return full_uuid(f"{short:04x}") if short in _ASSIGNED_NUMBERS else None
    return full_uuid(token) if isinstance(token, str) else None


def is_service(uuid: str) -> bool:
    return uuid.startswith("000018")


def is_topic(token: object) -> str | None:
    return token if isinstance(token, str) and re.fullmatch(r"[^\s:]*\w[^\s:]*|#", token) else None


def name_before_value(text: str) -> str | None:
    """The name that ends a piece of a query or of JSON, where a value follows."""
    match = _BEFORE_VALUE.fullmatch(text) if text.endswith(("=", '"', ":", " ")) else None
    return match[1] or match[2] if match else None
