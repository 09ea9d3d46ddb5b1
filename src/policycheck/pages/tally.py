"""Sums over classified pages. Chunks are summed apart, on any machine, and then merged."""

import heapq
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from policycheck.model.base import Gap
from policycheck.model.pages import (
    CATEGORIES,
    CategoryCount,
    Count,
    DomainCount,
    FetchOutcome,
    Page,
    UrlsReport,
)
from policycheck.pages.classifier import Classifier
from policycheck.pages.inputs import Record
from policycheck.runtime.sites import scheme_and_domain, without_credentials

KEPT_DOMAINS = 25_000
"""Once there are twice as many, only so many stay: memory does not grow with the input."""
_EXAMPLES = 20
_LONGEST_SHOWN = 2000
# A row of counts holds the pages of each category, and then these two.
_HTTP, _HTTPS = len(CATEGORIES), len(CATEGORIES) + 1
_SCHEMES = {"http": _HTTP, "https": _HTTPS}

COLUMNS = ("url", "category", "probability", "words", "judged_by", "fetched", "file")
Row = tuple[str, str, float, str, str, str, str]
"""One page, under `COLUMNS`."""


def _counts() -> list[int]:
    return [0] * (_HTTPS + 1)


@dataclass
class Tally:
    """Merge tallies in the order of their chunks, and equal input gives an equal report."""

    by_category: list[list[int]] = field(default_factory=lambda: [_counts() for _ in CATEGORIES])
    by_domain: dict[str, list[int]] = field(default_factory=dict)
    domains_exact: bool = True
    examples: list[Page] = field(default_factory=list)

    @property
    def pages(self) -> int:
        return sum(sum(counts[:_HTTP]) for counts in self.by_category)

    def merge(self, other: "Tally") -> "Tally":
        """Add the other to this one, and return this one."""
        self.by_category = [
            _sum(pair) for pair in zip(self.by_category, other.by_category, strict=True)
        ]
        domains = self.by_domain
        for domain, counts in other.by_domain.items():
            domains[domain] = _sum((domains[domain], counts)) if domain in domains else counts
        self.domains_exact &= other.domains_exact
        if len(domains) > 2 * KEPT_DOMAINS:
            self.by_domain, self.domains_exact = dict(self._leading(KEPT_DOMAINS)), False
        self.examples = _best([*self.examples, *other.examples])
        return self

    def report(
        self,
        file: str,
        *,
        top: int = 100,
        fetched: Counter[FetchOutcome] | None = None,
        gaps: tuple[Gap, ...] = (),
    ) -> UrlsReport:
        return UrlsReport(
            file=file,
            total=_count(_sum(self.by_category)),
            sensitive=_count(_sum(self.by_category[1:])),
            categories=tuple(
                CategoryCount(category=category, **dict(_count(counts)))
                for category, counts in zip(CATEGORIES, self.by_category, strict=True)
            ),
            domains=tuple(
                DomainCount(
                    domain=domain,
                    sensitive={CATEGORIES[at]: counts[at] for at in range(1, _HTTP) if counts[at]},
                    **dict(_count(counts)),
                )
                for domain, counts in self._leading(top)
            ),
            domains_exact=self.domains_exact,
            examples=tuple(self.examples),
            fetched=dict(sorted((fetched or {}).items())),
            gaps=gaps,
        )

    def _leading(self, limit: int) -> list[tuple[str, list[int]]]:
        ranked = sorted((-sum(c[1:_HTTP]), -c[0], name) for name, c in self.by_domain.items())
        return [(name, self.by_domain[name]) for _, _, name in ranked[:limit]]


def classify_chunk(
    records: Sequence[Record],
    classifier: Classifier | None = None,
    *,
    min_probability: float = 0.0,
    with_rows: bool = False,
) -> tuple[Tally, list[Row]]:
    """Return the chunk's sums and, if asked, a row for each page. It has no side effect.

    A page whose category is less probable than `min_probability` counts as non-sensitive.
    """
    classifier = classifier or Classifier()
    tally = Tally()
    rows: list[Row] = []
    candidates: dict[int, set[tuple[float, Record]]] = {}
    for batch in classifier.batches(records):
        batch.categories[batch.probability < min_probability] = 0
        categories, probabilities = batch.categories.tolist(), batch.probability.tolist()
        for record, category, probability in zip(
            batch.records, categories, probabilities, strict=True
        ):
            _add(tally, record.url, category)
            if category:
                candidates.setdefault(category, set()).add((-probability, record))
        if with_rows:
            rows += map(_row, batch.records, categories, probabilities, batch.words)
    # Deciding words cost as much again as the scores, so only the examples get them.
    best = [
        record
        for group in candidates.values()
        for _, record in heapq.nsmallest(_EXAMPLES, group, key=_rank)
    ]
    tally.examples = _best(
        Page(
            url=without_credentials(record.url)[:_LONGEST_SHOWN],
            judged_by=record.basis,
            fetched=record.fetched,
            file=record.file or None,
            **dict(result),
        )
        for record, result in zip(best, classifier.classify_many(best), strict=True)
    )
    return tally, rows


def _row(record: Record, category: int, probability: float, words: tuple[str, ...]) -> Row:
    result = CATEGORIES[category], probability, " ".join(words)
    fetched = record.fetched or "not_requested"
    return without_credentials(record.url), *result, record.basis, fetched, record.file


def _rank(candidate: tuple[float, Record]) -> tuple[float, str, str, str, str, str]:
    rank, record = candidate
    return rank, record.url, record.title, record.text, record.file, record.fetched or ""


def _add(tally: Tally, url: str, category: int) -> None:
    scheme, domain = scheme_and_domain(url)
    counts = tally.by_domain.get(domain) or _counts()
    if domain:
        tally.by_domain[domain] = counts
    total = tally.by_category[category]
    counts[category] += 1
    total[category] += 1
    if column := _SCHEMES.get(scheme):
        counts[column] += 1
        total[column] += 1


def _best(pages: Iterable[Page]) -> list[Page]:
    ranked = sorted(set(pages), key=lambda page: (-page.probability, page.url, repr(page)))
    groups = ([page for page in ranked if page.category == name] for name in CATEGORIES[1:])
    return [page for group in groups for page in group[:_EXAMPLES]]


def _sum(rows: Iterable[list[int]]) -> list[int]:
    return list(map(sum, zip(*rows, strict=True)))


def _count(counts: list[int]) -> Count:
    http, https = counts[_HTTP], counts[_HTTPS]
    share = round(http / (http + https), 4) if http + https else None
    return Count(pages=sum(counts[:_HTTP]), http=http, https=https, share_without_https=share)
