"""Reports go to standard output or a file; progress and errors go to standard error."""

import argparse
import os
import shutil
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from policycheck.runtime.files import explained, format_of, write_file

if TYPE_CHECKING:
    from rich.status import Status

    from policycheck.model.base import Gap
    from policycheck.report import Report

_INCOMPLETE = 3
_SPINNER_DELAY = 0.7
_LOG_DELAY = 5.0


def emit(report: "Report", args: argparse.Namespace) -> None:
    """Write a report as `--format`, `-o` and `--full` ask."""
    from policycheck.report import render

    to_screen = args.output is None or str(args.output) == "-"
    chosen = chosen_format(args)
    live = to_screen and sys.stdout is not None and sys.stdout.isatty()
    color = to_screen and _wants_color(live)
    sized = live or (to_screen and "COLUMNS" in os.environ)
    width = shutil.get_terminal_size().columns if sized else None
    text = render(report, chosen, color=color, width=width, full=args.full)
    write(text, args.output, for_terminal=chosen == "terminal")


def chosen_format(args: argparse.Namespace) -> str:
    """That of `--format`, or else the one that the suffix of `-o` implies."""
    implied = (args.output.suffix.lower()[1:], format_of(args.output)) if args.output else ()
    return str(args.format or next((one for one in implied if one in args.formats), "terminal"))


def write(text: str, output: Path | None = None, *, for_terminal: bool = False) -> None:
    """Write to a file or standard output. Only text for a terminal follows its encoding."""
    if output is not None and str(output) != "-":
        write_file(output, text)
    elif sys.stdout is not None:
        encoding = sys.stdout.encoding if for_terminal else "utf-8"
        # A reader such as `head` may leave early. That changes no result.
        with explained(Path("standard output"), "written"), suppress(BrokenPipeError):
            sys.stdout.buffer.write(text.encode(encoding, "replace"))
            sys.stdout.buffer.flush()


def complain(message: str) -> None:
    """Print one line on standard error, without the control characters that input may hold."""
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in " ".join(message.split()))
    if sys.stderr is not None:
        with suppress(OSError):
            print(f"policycheck: {line}", file=sys.stderr, flush=True)


def gap_status(gaps: Iterable["Gap"]) -> int:
    """The exit status of a command that has gaps but no findings."""
    return 0 if all(gap.accepted for gap in gaps) else _INCOMPLETE


def _wants_color(live: bool) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (live and os.environ.get("TERM") != "dumb")


@contextmanager
def progress(first_step: str) -> Iterator[Callable[[str], None]]:
    """Show the current step once work has proved long: a spinner, or lines in a log."""
    live = sys.stderr is not None and sys.stderr.isatty()
    display = _Display(first_step, live)
    timer = threading.Timer(_SPINNER_DELAY if live else _LOG_DELAY, display.start)
    timer.daemon = True
    timer.start()
    try:
        yield display.update
    finally:
        timer.cancel()
        timer.join()
        display.stop()


class _Display:
    def __init__(self, step: str, live: bool) -> None:
        self._step = step
        self._live = live
        self._logging = False
        self._spinner: Status | None = None

    def start(self) -> None:
        if self._live:
            from rich.console import Console

            self._spinner = Console(stderr=True).status("")
            self._spinner.start()
        self._logging = not self._live
        self.update(self._step)

    def update(self, step: str) -> None:
        self._step = step
        if self._spinner:
            from rich.text import Text

            self._spinner.update(Text(step))
        elif self._logging:
            complain(step)

    def stop(self) -> None:
        if self._spinner:
            self._spinner.stop()
