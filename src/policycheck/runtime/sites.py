"""The scheme, host and registered domain of an address."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tldextract import TLDExtract

_START = re.compile(r"(?:(?:([A-Za-z][\w+.-]*):)?//)?(?:[^/?#]*@)?(\[[^\]/]*\]|[^/?#:\s]*)")
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
_CREDENTIALS = re.compile(r"^([^/?#]*//)?[^/?#]*@")
_LONGEST_HOST = 253


def is_url(location: str) -> bool:
    """Whether a location is a URL of any scheme, and so no path."""
    return _SCHEME.match(location) is not None


def scheme_and_domain(url: str) -> tuple[str, str]:
    """Return, in lower case, the scheme ("" if there is none) and the registered domain."""
    match = _START.match(url)
    assert match
    return (match[1] or "").lower(), domain(match[2][-_LONGEST_HOST:])


def without_credentials(url: str) -> str:
    return _CREDENTIALS.sub(r"\1", url) if "@" in url else url


def domain(host: str) -> str:
    """Return the domain that someone registered, or the host itself where there is none."""
    host = host.lower().rstrip(".")
    rest, _, last = host.rpartition(".")
    two = f"{rest.rpartition('.')[2]}.{last}"
    plain, longer = _endings()
    # Most hosts end in a name and a one-label suffix, and need no slow look-up.
    if last in plain and rest and two not in longer and "xn--" not in two:
        return two
    return _looked_up(host)


def has_public_suffix(host: str) -> bool:
    """False of addresses, and of names such as `api.acme.test`."""
    return bool(_suffixes()(host).suffix)


@cache
def _endings() -> tuple[set[str], set[str]]:
    """Suffixes of one label that have no wildcard, and the last two labels of longer ones."""
    suffixes = _suffixes().tlds
    longer = {".".join(suffix.split(".")[-2:]) for suffix in suffixes if "." in suffix}
    return {
        suffix for suffix in suffixes if "." not in suffix and f"*.{suffix}" not in longer
    }, longer


@lru_cache(maxsize=20_000)
def _looked_up(host: str) -> str:
    parts = _suffixes()(host)
    return f"{parts.domain}.{parts.suffix}" if parts.domain and parts.suffix else host


@cache
def _suffixes() -> "TLDExtract":
    """The list that ships with the library. A blog at a hosting service is a site of its own."""
    from tldextract import TLDExtract

    return TLDExtract(cache_dir=None, suffix_list_urls=(), include_psl_private_domains=True)
