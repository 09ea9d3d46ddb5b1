"""The sums of `policycheck urls`, in the terminal and as a page."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.console import RenderableType

from policycheck.model.pages import Count, Page, UrlsReport
from policycheck.model.prose import capital, count
from policycheck.report.terminal import parts

_SHORT_DOMAINS = 15
_SHORT_EXAMPLES = 3
_FETCHED = {
    "read": "read",
    "empty": "without text",
    "forbidden": "forbidden by robots.txt",
    "not_text": "not text",
    "failed": "failed",
}


class _Table(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]


def terminal(report: UrlsReport, full: bool) -> Iterator[RenderableType]:
    """`full` lists every domain and example that the report holds."""
    yield parts.text((report.file, "bold"))
    for table in _tables(report, full):
        yield parts.heading(table.title)
        yield parts.table(table.columns, table.rows)
    yield from parts.gap_list(report.gaps)
    yield ""
    yield parts.text((_summary(report), "bold"))
    yield from map(parts.text, _notes(report))


def html(report: UrlsReport) -> str:
    from policycheck.report.markup.page import page

    tables, summary, notes = _tables(report, full=True), _summary(report), list(_notes(report))
    return page("urls.html.j2", report=report, tables=tables, summary=summary, notes=notes)


def _summary(report: UrlsReport) -> str:
    sensitive, total = report.sensitive, report.total
    line = f"Sensitive: {sensitive.pages:,} of {count(total.pages, 'page')}."
    if sensitive.share_without_https is not None:
        line += f" Of those, {_plain_share(sensitive)} are served without HTTPS."
    return line


def _notes(report: UrlsReport) -> Iterator[str]:
    if report.fetched:
        outcomes = (f"{pages:,} {_FETCHED[outcome]}" for outcome, pages in report.fetched.items())
        yield f"Fetched: {', '.join(outcomes)}. A page that was not read is judged by its address."
    else:
        yield "No page was fetched: each is judged by what the input holds of it."
    if not report.domains_exact:
        yield "There were too many domains to keep all, so a domain's counts may be too low."


def _tables(report: UrlsReport, full: bool) -> list[_Table]:
    total = max(report.total.pages, 1)
    categories: list[tuple[str, ...]] = [
        (_name(one.category), f"{one.pages:,}", f"{one.pages / total:.1%}", _plain_share(one))
        for one in (*report.categories[1:], report.categories[0])
    ]
    domains: list[tuple[str, ...]] = [
        (
            one.domain,
            f"{one.pages:,}",
            ", ".join(f"{_name(name)} {pages:,}" for name, pages in one.sensitive.items()) or "0",
            _plain_share(one),
        )
        for one in report.domains[: None if full else _SHORT_DOMAINS]
    ]
    examples: list[tuple[str, ...]] = [
        (
            _name(page.category),
            f"{page.probability:.2f}",
            page.file or page.url,
            ", ".join(page.words),
            _basis(page),
        )
        for one in report.categories
        for page in [page for page in report.examples if page.category == one.category][
            : None if full else _SHORT_EXAMPLES
        ]
    ]
    tables = [
        _Table("Categories", ("Category", "Pages", "Share", "Without HTTPS"), categories),
        _Table("Domains", ("Domain", "Pages", "Sensitive", "Without HTTPS"), domains),
        _Table("Examples", ("Category", "Probability", "Page", "Words", "Judged by"), examples),
    ]
    return [table for table in tables if table.rows]


def _basis(page: Page) -> str:
    return f"{page.judged_by} (fetch: {_FETCHED[page.fetched]})" if page.fetched else page.judged_by


def _name(category: str) -> str:
    return capital(category.replace("non_", "non-").replace("_", " "))


def _plain_share(pages: Count) -> str:
    return "-" if pages.share_without_https is None else f"{pages.share_without_https:.0%}"
