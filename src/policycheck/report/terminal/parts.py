"""Building blocks of the terminal views. Strings are never read as rich markup or emoji."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rich import box
from rich.console import Console, Group, RenderableType
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from policycheck.model.app import Flow, Host, Sdk
from policycheck.model.base import Gap
from policycheck.model.prose import count
from policycheck.report.content import audit, wording
from policycheck.report.text import plain

DEFAULT_WIDTH = 100
_NARROWEST = 40
_SHORT_PATH = 6
STYLES = {
    "failed": "bold red",
    "strong": "bold red",
    "omitted": "red",
    "denied": "red",
    "incomplete": "bold yellow",
    "weak": "bold yellow",
    "vague": "yellow",
    "contradicted": "yellow",
    "passed": "bold green",
    "clear": "green",
    "note": "bold cyan",
}
# A GitHub runner obeys these when they appear in a job's log.
_RUNNER_COMMAND = re.compile(r"(?m)(^ *:(?=:)|##(?=\[))")

Row = tuple[str | Text, RenderableType]


class Unwrapped(Text):
    """A line that is never broken (outside a table), so that it can be copied whole."""


def to_text(parts: Iterable[RenderableType], *, color: bool, width: int | None) -> str:
    """Lay the parts out. Whatever they hold, only our own colours reach the terminal."""
    output = io.StringIO()
    console = Console(
        file=output,
        width=max(width or DEFAULT_WIDTH, _NARROWEST),
        height=25,
        force_terminal=color,
        force_jupyter=False,
        color_system="standard" if color else None,
        no_color=not color,
        legacy_windows=False,
        markup=False,
        emoji=False,
        highlight=False,
    )
    lines = _lines(console, Group(*parts))
    console.print(Segments(s for line in lines for s in _clean(line)), crop=False)
    return _RUNNER_COMMAND.sub(r"\1 ", output.getvalue())


def _lines(console: Console, part: RenderableType) -> list[list[Segment]]:
    if isinstance(part, Group):
        return [line for inner in part.renderables for line in _lines(console, inner)]
    if isinstance(part, Unwrapped):
        return [list(part.render(console))]
    return console.render_lines(part, pad=False)


def _clean(line: list[Segment]) -> Iterator[Segment]:
    while line and not line[-1].text.strip():
        line.pop()
    for number, segment in enumerate(line, 1):
        words = plain(segment.text)
        yield Segment(words.rstrip() if number == len(line) else words, segment.style)
    yield Segment.line()


def text(*pieces: str | tuple[str, str]) -> Text:
    """Join strings and (string, style) pairs into one paragraph."""
    safe = (plain(p) if isinstance(p, str) else (plain(p[0]), p[1]) for p in pieces)
    return Text.assemble(*safe, overflow="fold")


def badge(word: str) -> Text:
    """A severity or outcome, in capitals and in its colour."""
    return text((word.upper(), STYLES.get(word, "bold")))


def heading(title: str) -> RenderableType:
    return Group("", text((title, "bold underline")))


def fields(rows: Iterable[Row], *, indent: int = 0, width: int = 0) -> Table:
    """Labels in one column, with text that wraps beside them."""
    grid = Table.grid(padding=(0, 2, 0, 0))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    for label, value in rows:
        shown = text((label, "dim")) if isinstance(label, str) else label
        shown.pad_right(max(width - shown.cell_len, 0))
        shown.pad_left(indent)
        grid.add_row(shown, text(value) if isinstance(value, str) else value)
    return grid


def bullets(items: Iterable[str | Text], mark: str = "-") -> Table:
    return fields(((mark, item) for item in items), indent=2)


def table(columns: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> Table:
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for column in columns:
        grid.add_column(text(column), overflow="fold")
    for row in rows:
        grid.add_row(*(text(cell) if isinstance(cell, str) else cell for cell in row))
    return grid


def code_path(flow: Flow, full: bool) -> RenderableType:
    """The steps of a flow. Unless `full`, a long path keeps its two ends."""
    rows: list[Row] = []
    for verb, api, site in wording.steps(flow):
        place = f"{site.method} ({wording.site_place(site)})" if full else wording.brief_place(site)
        rows.append((verb, text((api, "" if verb == "via" else "bold"), (f" in {place}", "dim"))))
    if not full and len(rows) > _SHORT_PATH:
        rows[2:-2] = [("…", text((count(len(rows) - 4, "more step"), "dim")))]
    return Group(fields(rows), *([text(flow.detail)] if flow.detail else []))


def gap_list(
    gaps: Sequence[Gap], labels: Mapping[str, str] | None = None
) -> Iterator[RenderableType]:
    if gaps:
        yield heading("Not read")
    for number, gap in enumerate(gaps):
        mark = text(("accepted", "dim") if gap.accepted else ("GAP", STYLES["incomplete"]))
        rows: list[Row] = [(mark, text(gap.message, (f" [{gap.id}]", "dim")))]
        if number:
            yield ""
        if gap.accepted:
            yield fields(rows)
            continue
        rows += [*wording.gap_facts(gap, labels), ("Accept", "To pass without it, configure:")]
        yield fields(rows)
        for line in wording.gap_acceptance(gap).splitlines():
            yield Unwrapped.assemble(" " * len("Accept    "), text((line, "cyan")))


def sdk_table(title: str, sdks: Sequence[Sdk]) -> Iterator[RenderableType]:
    if sdks:
        yield heading(title)
        yield table(
            ("SDK", "Company", "Kind", "Evidence"),
            ((sdk.name, sdk.company, wording.kind(sdk.kind), sdk.evidence) for sdk in sdks),
        )


def host_table(hosts: Sequence[Host]) -> Iterator[RenderableType]:
    if hosts:
        yield heading(audit.HOSTS)
        yield table(audit.HOST_COLUMNS, map(audit.host_row, hosts))
