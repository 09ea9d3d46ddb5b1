"""`policycheck batch`."""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from policycheck.cli import options, output
from policycheck.errors import InputError

if TYPE_CHECKING:
    from policycheck.batch.run import Tally

_LOG_SECONDS = 5.0
_LONGEST_TIMEOUT = 7 * 24 * 3600
_MOST_WORKERS = 512


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a CSV with the columns app and policy; a path or fsspec URL")
    add(
        "-o",
        "--output",
        dest="folder",
        required=True,
        metavar="DIR",
        help="the folder or fsspec URL for the reports; a second run resumes there",
    )
    where = parser.add_argument_group("workers")
    where.add_argument(
        "-j",
        "--workers",
        "--jobs",
        type=_between(1, _MOST_WORKERS),
        metavar="N",
        help="apps at a time on this machine (default: one for each core)",
    )
    where.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster instead")
    add(
        "--timeout",
        type=_between(1, _LONGEST_TIMEOUT),
        default=300,
        metavar="SECONDS",
        help="give up on an app or policy after this long (default: %(default)s)",
    )
    add(
        "--memory",
        type=_between(256, 1 << 24),
        default=4096,
        metavar="MB",
        help="give up on an app or policy that needs more (default: %(default)s)",
    )
    options.add_fail_on(parser)
    options.add_render(parser)
    formats = ("terminal", "json", "html", "csv")
    add("--format", choices=formats, help="of the summary on standard output (default: terminal)")
    add("--full", action="store_true", help="list every app in the terminal")
    parser.set_defaults(formats=formats, output=None)
    options.add_settings(parser)


def _between(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return parse


def run(args: argparse.Namespace) -> int:
    if args.scheduler and args.workers:
        raise InputError("a cluster has its own workers; leave out --workers or --scheduler")
    from policycheck.batch.jobs import JobLimits
    from policycheck.batch.run import run_batch

    config = options.settings(args)
    with _bar() if sys.stderr is not None and sys.stderr.isatty() else _log() as progress:
        report = run_batch(
            args.file,
            args.folder,
            config,
            limits=JobLimits(seconds=args.timeout, megabytes=args.memory),
            workers=args.workers,
            scheduler=args.scheduler,
            progress=progress,
        )
    output.emit(report, args)
    if report.exit_status == 2:
        output.complain(f"error: no app could be scanned; the first: {report.apps[0].message}")
    return report.exit_status


def _words(tally: "Tally") -> str:
    parts = [f"{tally.done:,} of {tally.total:,} apps done"]
    parts += [f"{tally.reused:,} unchanged since an earlier run"] * bool(tally.reused)
    parts += [f"{tally.errors:,} not scanned"] * bool(tally.errors)
    parts += ["waiting for the cluster to get a worker"] * (not tally.has_workers)
    return ", ".join(parts)


@contextmanager
def _log() -> Iterator[Callable[["Tally"], None]]:
    """A line every few seconds, and one at the end."""
    last = time.monotonic()

    def show(tally: "Tally") -> None:
        nonlocal last
        if tally.done == tally.total or time.monotonic() - last >= _LOG_SECONDS:
            last = time.monotonic()
            output.complain(_words(tally))

    yield show


@contextmanager
def _bar() -> Iterator[Callable[["Tally"], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), TimeRemainingColumn(elapsed_when_finished=True), "{task.description}"
    with Progress(*columns, console=Console(stderr=True)) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda t: bar.update(task, description=_words(t), total=t.total, completed=t.done)
