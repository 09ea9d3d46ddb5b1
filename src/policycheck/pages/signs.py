"""Finds what shows a page's category whatever the models say: its site, and telling terms."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from policycheck.catalog import Catalog
from policycheck.catalog.text.pages import Signs
from policycheck.linear import Words
from policycheck.linear.features import Floats
from policycheck.linear.table import KeyTable
from policycheck.model.pages import CATEGORIES
from policycheck.pages.addresses import AddressWords, Dictionary

_AFTER_HOST = re.compile(r"[ :/?#]")
_HEADLINE = 14
"""Words. In so few, one term settles the subject. Four times as many need two terms, and so on."""
_SURE_TERMS, _SURE_SITE = 0.85, 0.97


class _Term(NamedTuple):
    text: str
    category: int
    in_host_only: bool = False


class _Terms:
    """Looks all words up at once, and compares the rest of a term only where its longest stands."""

    def __init__(self, terms: Sequence[_Term], split: Callable[[Sequence[str]], Words]) -> None:
        words = split([term.text for term in terms])
        keys, sizes = words.keys.tolist(), np.diff(words.spans).ravel().tolist()
        self._by_key: dict[int, list[tuple[_Term, int, list[int]]]] = {}
        for term, end, count in zip(terms, np.cumsum(words.counts), words.counts, strict=True):
            if count:
                own = keys[end - count : end]
                longest = int(np.argmax(sizes[end - count : end]))
                self._by_key.setdefault(own[longest], []).append((term, longest, own))
        self._table = KeyTable(np.array(sorted(self._by_key), np.uint64))

    def find(self, words: Words) -> Iterator[tuple[int, int, _Term]]:
        """Yield the row, the last word and the term. Of those that share a word, one counts."""
        keys, rows = words.keys, words.rows
        for at in np.flatnonzero(self._table.find(keys)[1]).tolist():
            for term, offset, own in self._by_key[int(keys[at])]:
                start, end = at - offset, at - offset + len(own)
                if start >= 0 and keys[start:end].tolist() == own and rows[start] == rows[end - 1]:
                    yield int(rows[at]), end - 1, term
                    break


class FoundSigns:
    """The signs in a batch of pages."""

    def __init__(self, pages: int) -> None:
        self.terms: Floats = np.zeros((pages, len(CATEGORIES)), np.float32)
        self.sites: Floats = np.zeros_like(self.terms)
        """How sure it is that the whole site is about a category."""
        self.words: dict[tuple[int, int], list[str]] = {}
        """By page and category."""
        self.on_general_site = np.zeros(pages, bool)

    def add(self, row: int, category: int, word: str, site: float = 0) -> None:
        self.terms[row, category] += 1
        self.sites[row, category] = max(self.sites[row, category], site)
        self.words.setdefault((row, category), []).append(word)

    def mix(self, probabilities: Floats, lengths: Floats) -> None:
        """Move probability to the categories that the signs show. `lengths` are in words."""
        rows = sorted({row for row, _ in self.words})
        density = self.terms[rows] ** 2 * _HEADLINE / np.maximum(lengths[rows, None], 1)
        sure = np.maximum(np.minimum(density, 1) * _SURE_TERMS, self.sites[rows])
        strongest = sure.max(axis=1, keepdims=True)
        # A known site outweighs a term of another category.
        odds = sure / (1 - sure)
        shares = odds / odds.sum(axis=1, keepdims=True)
        probabilities[rows] = (1 - strongest) * probabilities[rows] + strongest * shares


class SignFinder:
    """Get one with `sign_finder`."""

    def __init__(self, rules: Iterable[Signs], dictionary: Dictionary) -> None:
        terms: list[_Term] = []
        in_texts: list[_Term] = []
        self._sites: dict[str, int] = {}
        for rule in rules:
            category = CATEGORIES.index(rule.category)
            in_texts += (_Term(text, category) for text in rule.terms)
            terms += (_Term(text, category) for text in (*rule.terms, *rule.in_addresses))
            terms += (_Term(text, category, in_host_only=True) for text in rule.names)
            self._sites |= dict.fromkeys(rule.sites, category)
        split = partial(AddressWords, dictionary=dictionary)
        self._in_addresses = _Terms(terms, split)
        # A host is looked at only where a site's first label occurs.
        labels = sorted({site.partition(".")[0] for site in self._sites})
        self._site_names = _Terms([_Term(label, 0) for label in labels], split)
        counts = zip(labels, split(labels).counts, strict=True)
        self._wordless = [label for label, count in counts if not count]
        self._in_texts = _Terms(in_texts, Words)

    def read_texts(self, words: Words, found: FoundSigns) -> None:
        for row, _, term in self._in_texts.find(words):
            found.add(row, term.category, term.text)

    def read_addresses(self, words: Words, found: FoundSigns) -> None:
        for row, site in self._known_sites(words):
            if self._sites[site]:
                found.add(row, self._sites[site], site, _SURE_SITE)
            else:
                found.on_general_site[row] = True
        for row, last, term in self._in_addresses.find(words):
            in_host = words.spans[last, 1] <= len(_host(words.texts[row]))
            if not (found.on_general_site[row] if in_host else term.in_host_only):
                found.add(row, term.category, term.text, _SURE_TERMS * in_host)

    def _known_sites(self, words: Words) -> Iterator[tuple[int, str]]:
        rows = {row for row, _, _ in self._site_names.find(words)}
        joined = " ".join(words.texts)
        for label in filter(joined.__contains__, self._wordless):
            rows.update(row for row, text in enumerate(words.texts) if label in text)
        for row in rows:
            if site := self._site(_host(words.texts[row])):
                yield row, site

    def _site(self, host: str) -> str:
        while host and host not in self._sites:
            host = host.partition(".")[2]
        return host


def _host(address: str) -> str:
    return _AFTER_HOST.split(address, 1)[0].rstrip(".")


@lru_cache(maxsize=4)
def sign_finder(catalog: Catalog, dictionary: Dictionary) -> SignFinder:
    return SignFinder(catalog.entries("pages/signs", Signs), dictionary)
