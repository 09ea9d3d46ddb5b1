"""Finds who learns of a visit to a sensitive page."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from policycheck.catalog.traffic import TrafficRules, plain_name
from policycheck.model.traffic import Exposure, ExposureKind
from policycheck.runtime.sites import domain
from policycheck.traffic.detect import Located
from policycheck.traffic.hosts import Hosts
from policycheck.traffic.known import KnownValues
from policycheck.traffic.recording import Message, Page

_WEB_ADDRESS = re.compile(r"https?://[\w.-]+(?::\d+)?(?:[/?#]\S{0,2000})?", re.I)
_ASSET = re.compile(r"\.(?:js|css|png|jpe?g|gif|webp|svg|ico|woff2?|json|mp4)$", re.I)
_TITLE_LENGTH = 12
"""A shorter title turns up in requests by chance."""


class _Sensitive(NamedTuple):
    url: str
    host: str
    category: str
    probability: float
    words: tuple[str, ...]


@dataclass
class _Group:
    page: _Sensitive
    detail: str
    urls: set[str] = field(default_factory=set)


class Exposures:
    def __init__(self, rules: TrafficRules, hosts: Hosts, known: KnownValues) -> None:
        self._page_fields = rules.words["page_fields"]
        self._hosts = hosts
        self._known = known
        self._pages: dict[str, _Sensitive | None] = {}
        self._by_title: dict[str, _Sensitive] = {}
        self._groups: dict[tuple[ExposureKind, str, str, str], _Group] = {}

    def note_page(self, message: Message) -> None:
        """Classify a page that was loaded. Call this for all messages before `note_request`."""
        if message.page is None or _key(message.url) in self._pages:
            return
        title, text = _content(message.page)
        if page := self._classify(message.url, title, text):
            for name in {title, message.page.title}:
                if name and len(name) >= _TITLE_LENGTH:
                    self._by_title[name] = page

    def note_request(self, message: Message, fields: list[Located], lasting_cookie: bool) -> None:
        if not message.url or self._hosts.recipient(message.host).local:
            return
        own = self._pages.get(_key(message.url))
        if own and message.url.lower().startswith("http:"):
            self._add("plain_http", own, "", f"{message.place}: the page was requested over HTTP")
        recipient = self._hosts.recipient(message.host)
        if recipient.party != "third" and not recipient.unverified:
            return
        for page, where in self._pages_named(message, fields):
            self._add("third_party_leak", page, message.host, f"{message.place}: {where}")
        source = message.from_page or message.header("referer")
        if lasting_cookie and (visited := self._page_at(source, message.host)):
            detail = f"{message.place}: a cookie that lasts more than a day"
            self._add("third_party_cookie", visited, message.host, detail)

    def found(self) -> tuple[Exposure, ...]:
        return tuple(self._exposure(*key, group) for key, group in sorted(self._groups.items()))

    def _pages_named(
        self, message: Message, fields: list[Located]
    ) -> Iterator[tuple[_Sensitive, str]]:
        """Yield the sensitive pages of other sites whose address or title a request holds."""
        for part, (keys, value, layers, *_), _ in fields:
            referer = part == "header" and keys == ("referer",) and not layers
            if page := self._by_title.get(value):
                if self._is_other_site(page.host, message.host):
                    yield page, f"the page's title in the {part}"
            elif value.startswith("http") and (referer or part != "header"):
                # Any other address in a request may be a link or an advert, and no visit.
                named = bool(keys) and plain_name(keys[-1]) in self._page_fields
                visited = referer or named or _key(value) in self._pages
                if visited and (page := self._page_at(value, message.host)):
                    yield page, "Referer header" if referer else f"the page's address in the {part}"

    def _page_at(self, url: str, receiver: str) -> _Sensitive | None:
        """Return the page at an address, if it is sensitive and the receiver is another site."""
        if not _WEB_ADDRESS.fullmatch(url) or _ASSET.search(url.partition("?")[0]):
            return None
        if not self._is_other_site(urlsplit(url).hostname or "", receiver):
            return None
        return self._pages[_key(url)] if _key(url) in self._pages else self._classify(url)

    def _is_other_site(self, page: str, receiver: str) -> bool:
        if page == receiver:
            return False
        recipient = self._hosts.recipient(receiver)
        if recipient.party == "third":
            return self._hosts.recipient(page).name != recipient.name
        # "clinic-static.net" is the clinic's own.
        ours, theirs = (domain(host).partition(".")[0] for host in (page, receiver))
        return ours != theirs and not (len(ours) > 3 and ours in theirs)

    def _classify(
        self, url: str, title: str | None = None, text: str | None = None
    ) -> _Sensitive | None:
        from policycheck.pages import classify

        result = classify(url=url, title=title, text=text)
        page = None
        if result.category != "non_sensitive":
            # What the user typed into a query is a captured value; the page's own words are not.
            public = f"{unquote(url.partition('?')[0])} {title or ''} {text or ''}".lower()
            words = [word for word in result.words if word in public and not re.search(r"\d", word)]
            shown = tuple(word for word in words if not self._known.occurs_in(word))
            host = urlsplit(url).hostname or ""
            page = _Sensitive(_key(url), host, result.category, result.probability, shown)
        self._pages[_key(url)] = page
        return page

    def _add(self, kind: ExposureKind, page: _Sensitive, host: str, detail: str) -> None:
        key = (kind, page.category, page.host, host)
        group = self._groups.setdefault(key, _Group(page, detail))
        group.urls.add(page.url)
        if page.probability > group.page.probability:
            group.page, group.detail = page, detail

    def _exposure(
        self, kind: ExposureKind, category: str, page_host: str, host: str, group: _Group
    ) -> Exposure:
        recipient = self._hosts.recipient(host) if host else None
        return Exposure(
            kind=kind,
            category=category,
            probability=group.page.probability,
            words=group.page.words,
            page_host=self._hosts.shown(page_host),
            pages=len(group.urls),
            host=self._hosts.shown(host) or None,
            recipient=recipient.name if recipient else None,
            recipient_kind=recipient.kind if recipient else None,
            unverified=bool(recipient and recipient.unverified),
            detail=group.detail,
        )


def _key(url: str) -> str:
    """Return one spelling of a page's address."""
    return unquote(url.partition("://")[2].partition("#")[0]).rstrip("/")


def _content(page: Page) -> tuple[str | None, str | None]:
    """Return a page's title and text."""
    from policycheck.pages.reading.markup import html_content

    title, text = html_content((page.html or "").encode(errors="replace"))
    return title or page.title, text or None
