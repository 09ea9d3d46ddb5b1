"""Builds a training set from a directory's listings, by the keywords of their category paths."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from policycheck.catalog import Catalog
from policycheck.catalog.text.pages import Keywords
from policycheck.model.pages import LEARNT, LearntCategory
from policycheck.pages.addresses import readable
from policycheck.pages.inputs import Record
from policycheck.pages.training.directory import Listing
from policycheck.runtime.sites import scheme_and_domain

Split = Literal["train", "validation", "test"]
_NOT_WORD = re.compile(r"[\W_]+")
_MIXED = "mixed"


class Example(NamedTuple):
    page: Record
    category: LearntCategory
    split: Split


@dataclass(frozen=True)
class TrainingSet:
    examples: list[Example]
    several_labels: int
    """URLs left out because their paths disagree."""
    mixed: int
    """URLs left out because their paths don't tell."""


def keywords_of(path: str) -> list[str]:
    """Return a path's steps as plain words. Single letters only sort long lists."""
    steps = (_plain(step) for step in path.replace(">", "/").split("/"))
    return [step for step in dict.fromkeys(steps) if len(step) > 1 and step not in ("top", "en")]


def count_keywords(listings: Iterable[Listing]) -> Counter[str]:
    """Return how many listings stand under each keyword."""
    counts: Counter[str] = Counter()
    for path, size in Counter(listing.path for listing in listings).items():
        counts.update(dict.fromkeys(keywords_of(path), size))
    return counts


class KeywordMap:
    """Get one with `catalog.view(KeywordMap)`."""

    def __init__(self, catalog: Catalog) -> None:
        self._rules = [
            (rule.category, _whole_words(rule.keywords), _whole_words(rule.unless))
            for rule in catalog.entries("pages/keywords", Keywords)
        ]
        self.labels = lru_cache(4096)(self._labels)

    def _labels(self, path: str) -> frozenset[str]:
        """Return the categories of a path or keyword: `mixed` alone if it doesn't tell."""
        text = "/".join(keywords_of(path))
        labels = {
            _MIXED if unless.search(text) else category
            for category, keywords, unless in self._rules
            if keywords.search(text)
        }
        return frozenset(labels - {_MIXED} or labels or {LEARNT[0]})


def build(listings: Iterable[Listing], catalog: Catalog) -> TrainingSet:
    """Label each URL, drop those with several labels, and split so that no domain is in two."""
    keywords = catalog.view(KeywordMap)
    pages: dict[str, tuple[Record, frozenset[str]]] = {}
    for page, path in listings:
        key = readable(page.url).removeprefix("www.").rstrip("/")
        first, labels = pages.get(key, (page, frozenset()))
        pages[key] = first, labels | keywords.labels(path)
    examples, several, mixed = [], 0, 0
    for _, (page, labels) in sorted(pages.items()):
        categories = [category for category in LEARNT if category in labels]
        if len(categories) > 1:
            several += 1
        elif _MIXED in labels and categories in ([], [LEARNT[0]]):
            mixed += 1
        else:
            examples.append(Example(page, categories[0], split_of(page.url)))
    return TrainingSet(examples, several, mixed)


def split_of(url: str) -> Split:
    """A tenth of the domains is for testing, and a tenth for validation."""
    digest = hashlib.sha256(scheme_and_domain(url)[1].encode(errors="replace")).hexdigest()
    remainder = int(digest, 16) % 10
    return "test" if remainder == 0 else "validation" if remainder == 1 else "train"


def _plain(step: str) -> str:
    return _NOT_WORD.sub(" ", step.lower().replace("'", "")).strip()


def _whole_words(keywords: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(_plain, keywords)) or '(?!)'})\b")
