"""Fetches pages politely: as robots.txt allows, and one request at a time for each host."""

import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from urllib.parse import urlsplit

from protego import Protego

from policycheck.errors import InputError
from policycheck.model.pages import FetchOutcome
from policycheck.pages.inputs import Record
from policycheck.pages.reading import markup
from policycheck.runtime import net
from policycheck.runtime.sites import without_credentials

AGENT = "policycheck"
_LIMITS = net.FetchLimits(seconds=20, size=5 * 2**20, redirects=5)
_LONGEST_DELAY = 60
"""Seconds. A site that asks for longer pauses is not fetched."""
_THREADS = 8
_AT_ONCE = 200
_KEPT_HOSTS = 2000
_SLOW_DOWN = (429, 503)


@dataclass
class _Host:
    delay: float
    last_request: float = -float("inf")
    robots: dict[str, Protego | None] = field(default_factory=dict)
    """By scheme and port. None where robots.txt could not be had, which forbids all."""
    overloaded: bool = False
    lock: threading.Lock = field(default_factory=threading.Lock)
    """Held for one request."""
    robots_lock: threading.Lock = field(default_factory=threading.Lock)


class _ForbiddenError(Exception):
    """robots.txt forbids the page, or one that it redirects to."""


class Fetcher:
    """Keeps each host's rules and pace from one chunk to the next, so use one for a whole run."""

    def __init__(self, delay: float = 1.0) -> None:
        self.outcomes: Counter[FetchOutcome] = Counter()
        self._delay = delay
        self._hosts: OrderedDict[str, _Host] = OrderedDict()
        self._lock = threading.Lock()
        self._stopped = threading.Event()

    def filled(self, chunks: Iterable[list[Record]]) -> Iterator[list[Record]]:
        """Yield the same pages in order, with title and text where they had no text."""
        records = (record for chunk in chunks for record in chunk)
        with ThreadPoolExecutor(_THREADS) as pool:
            try:
                while chunk := list(islice(records, _AT_ONCE)):
                    by_host: dict[str, list[int]] = {}
                    for index, record in enumerate(chunk):
                        if record.url and not record.text:
                            by_host.setdefault(_address(record.url)[1], []).append(index)
                    jobs = [pool.submit(self._fill, chunk, group) for group in by_host.values()]
                    self.outcomes.update(outcome for job in jobs for outcome in job.result())
                    yield chunk
            except BaseException:  # After Ctrl-C, the threads must not work through their lists.
                self._stopped.set()
                raise

    def _fill(self, chunk: list[Record], indices: list[int]) -> list[FetchOutcome]:
        outcomes = []
        for index in indices:
            outcome, title, text = self._fetch(chunk[index].url)
            record = chunk[index]
            chunk[index] = record._replace(title=record.title or title, text=text, fetched=outcome)
            outcomes.append(outcome)
        return outcomes

    def _fetch(self, url: str) -> tuple[FetchOutcome, str, str]:
        """How the request ended, and the page's title and text."""
        try:
            page = net.fetch(_address(url)[0], _LIMITS, turn=self._allowed_turn)
        except _ForbiddenError:
            return "forbidden", "", ""
        except InputError:
            return "failed", "", ""
        content = markup.content(page.body, page.content_type)
        if content is None:
            return "not_text", "", ""
        return "read" if content[1] else "empty", *content

    @contextmanager
    def _allowed_turn(self, url: str, scope: net.Scope) -> Iterator[None]:
        if not self._allowed(url, scope):
            raise _ForbiddenError
        with self._turn(url, scope):
            yield

    def _allowed(self, url: str, scope: net.Scope) -> bool:
        host = self._host(url)
        parts = urlsplit(url)
        site = f"{parts.scheme}://{parts.netloc.lower()}"
        with host.robots_lock:
            if site not in host.robots:
                host.robots[site] = None
                host.robots[site] = self._robots(site, scope)
        if (rules := host.robots[site]) is None:
            raise InputError(f"{site}: robots.txt cannot be fetched")
        delay = float(rules.crawl_delay(AGENT) or 0)
        if delay > _LONGEST_DELAY:
            return False
        host.delay = max(host.delay, delay)
        return bool(rules.can_fetch(url, AGENT))

    def _robots(self, site: str, scope: net.Scope) -> Protego:
        """As RFC 9309 has it: a missing file allows all, and a server's error allows nothing."""
        try:
            body = net.fetch(f"{site}/robots.txt", _LIMITS, origin=scope, turn=self._turn).body
        except net.HttpError as error:
            if not 400 <= error.status < 500 or error.status in _SLOW_DOWN:
                raise
            body = b""
        return Protego.parse(body[: 2**19].decode("utf-8-sig", "replace"))

    @contextmanager
    def _turn(self, url: str, _: net.Scope) -> Iterator[None]:
        """Wait until the host may be asked again, and keep other threads from it meanwhile."""
        host = self._host(url)
        with host.lock:
            pause = max(host.last_request + host.delay - time.monotonic(), 0)
            if host.overloaded or self._stopped.wait(pause):
                raise InputError(f"{url}: not requested")
            try:
                yield
            except net.HttpError as error:
                host.overloaded = error.status in _SLOW_DOWN
                raise
            finally:
                host.last_request = time.monotonic()

    def _host(self, url: str) -> _Host:
        name = _address(url)[1]
        with self._lock:
            host = self._hosts.setdefault(name, _Host(self._delay))
            self._hosts.move_to_end(name)
            if len(self._hosts) > _KEPT_HOSTS:
                self._hosts.popitem(last=False)
        return host


def _address(text: str) -> tuple[str, str]:
    """Return what to request, and its host. The host is empty if nothing can be requested."""
    url = without_credentials(text if "://" in text[:16] else f"https://{text.lstrip('/')}")
    try:
        parts = urlsplit(url)
    except ValueError:
        return url, ""
    return url, (parts.hostname or "") if parts.scheme in ("http", "https") else ""
