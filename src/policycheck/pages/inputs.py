"""Turns a page into the two texts that are scored. Training reads pages the same way."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from policycheck.catalog import Catalog
from policycheck.catalog.text.pages import Technical
from policycheck.model.pages import Basis, FetchOutcome
from policycheck.pages.addresses import readable

LONGEST_TITLE = 500
LONGEST_TEXT = 20_000
ANCHOR = "q0q"
"""A word that every text gets. Texts are scaled to one length, and this keeps the scale from
blowing up the one or two words of a very short text."""


class Record(NamedTuple):
    """What is known of one page."""

    url: str = ""
    title: str = ""
    text: str = ""
    file: str = ""
    """Where it was saved."""
    fetched: FetchOutcome | None = None

    @property
    def basis(self) -> Basis:
        return "text" if self.text else "title" if self.title else "address"


class Inputs:
    """Get one with `catalog.view(Inputs)`."""

    def __init__(self, catalog: Catalog) -> None:
        self._for_urls: dict[str, list[re.Pattern[str]]] = {}
        self._for_texts: dict[str, list[re.Pattern[str]]] = {}
        for rule in catalog.entries("pages/technical", Technical):
            self._for_urls.setdefault(rule.cue.lower(), []).append(rule.pattern)
            if rule.field == "any":
                self._for_texts.setdefault(rule.cue.lower(), []).append(rule.pattern)

    def urls(self, records: Sequence[Record]) -> list[str]:
        return _without([f"{readable(one.url)} {ANCHOR}" for one in records], self._for_urls)

    def texts(self, records: Sequence[Record]) -> list[str]:
        """A title stands twice where text follows, as it says more for each word."""
        texts = [
            f"{(title[:LONGEST_TITLE] + ' ') * (2 if text else 1)}{text[:LONGEST_TEXT]} {ANCHOR}"
            for _, title, text, _, _ in records
        ]
        return _without([text.lower() for text in texts], self._for_texts)


def _without(texts: list[str], rules: dict[str, list[re.Pattern[str]]]) -> list[str]:
    # One search of all the texts is much quicker than one of each.
    joined, ends = "".join(texts), list(accumulate(map(len, texts)))
    for cue, patterns in rules.items():
        place = joined.find(cue)
        while place >= 0:
            index = bisect_right(ends, place)
            text = texts[index].removesuffix(f" {ANCHOR}")
            for pattern in patterns:
                text = pattern.sub(_blank, text)
            texts[index] = f"{text} {ANCHOR}"
            place = joined.find(cue, ends[index])
    return texts


def _blank(match: re.Match[str]) -> str:
    if match.groupdict().get("drop") is None:
        return " "
    start, end = match.span("drop")
    return f"{match.string[match.start() : start]} {match.string[end : match.end()]}"
