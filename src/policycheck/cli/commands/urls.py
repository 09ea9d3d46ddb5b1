"""`policycheck urls`."""

import argparse
import csv
import io
from collections.abc import Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from policycheck import api
from policycheck.cli import options, output
from policycheck.errors import InputError
from policycheck.runtime.files import check_output, explained
from policycheck.runtime.sites import is_url

if TYPE_CHECKING:
    from policycheck.batch.cluster import Pool
    from policycheck.pages.tally import Row


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a URL list, CSV, JSON Lines, WARC or WET file, gzipped or not, a saved page or a "
        "folder of them: a path, an fsspec URL, or - for standard input",
    )
    parser.add_argument(
        "--pages", type=Path, metavar="CSV", help="also write a row for each page to this file"
    )
    parser.add_argument(
        "--min-probability",
        type=float,
        default=0.0,
        metavar="P",
        help="count a page as sensitive only if its category is this probable",
    )
    parser.add_argument(
        "--top", type=int, default=100, metavar="N", help="list so many domains (default: 100)"
    )
    parser.add_argument(
        "--model", type=Path, metavar="FILE", help="a classifier from `policycheck retrain`"
    )
    parser.add_argument(
        "--fetch", action="store_true", help="download each page that has no text in FILE"
    )
    parser.add_argument(
        "--delay",
        type=float,
        default=1.0,
        metavar="SECONDS",
        help="with --fetch, the least pause between requests to one host (default: 1)",
    )
    parser.add_argument("--scheduler", metavar="ADDRESS", help="classify on this Dask cluster")
    options.add_output(parser, ("terminal", "json", "html", "csv"))
    options.add_settings(parser)


def run(args: argparse.Namespace) -> int:
    from policycheck.batch import cluster, storage

    _check(args)
    with ExitStack() as stack:
        path = Path(args.file)
        if is_url(args.file):
            path = storage.local_copy(args.file, Path(stack.enter_context(TemporaryDirectory())))
        pool = stack.enter_context(cluster.connect(args.scheduler)) if args.scheduler else None
        return _classify(path, args, pool)


def _classify(path: Path, args: argparse.Namespace, pool: "Pool | None") -> int:
    from policycheck.pages.classifier import Classifier
    from policycheck.pages.reading.records import PageFile
    from policycheck.pages.tally import Tally, classify_chunk

    only_rows = output.chosen_format(args) == "csv"
    tables = [*filter(None, [args.pages]), *([args.output or Path("-")] if only_rows else [])]
    classify = partial(
        classify_chunk,
        classifier=Classifier(args.model, api.rules(options.settings(args))),
        min_probability=args.min_probability,
        with_rows=bool(tables),
    )
    source = PageFile(path)
    chunks, fetched = source.chunks(), None
    if args.fetch:
        from policycheck.pages.reading.fetching import Fetcher

        fetcher = Fetcher(args.delay)
        chunks, fetched = fetcher.filled(chunks), fetcher.outcomes
    total = Tally()
    with output.progress("Classifying pages") as step:
        for tally, rows in pool.map(classify, chunks) if pool else map(classify, chunks):
            for table in tables:
                _write_rows(table, rows, first=not total.pages)
            step(f"Classified {total.merge(tally).pages:,} pages")
    report = total.report(
        path.name or path.resolve().name, top=args.top, fetched=fetched, gaps=source.gaps
    )
    if only_rows:
        for gap in report.gaps:
            output.complain(gap.message)
    else:
        output.emit(report, args)
    return output.gap_status(report.gaps)


def _check(args: argparse.Namespace) -> None:
    if str(args.file).lower().startswith(("http:", "https:")):
        raise InputError("FILE is a file of addresses; for one, use: echo URL | policycheck urls -")
    if not 0 <= args.min_probability <= 1:
        raise InputError("--min-probability must be from 0 to 1")
    if not 0 <= args.delay <= 3600:
        raise InputError("--delay must be from 0 to 3600 seconds")
    if args.top < 0:
        raise InputError("--top must be 0 or more")
    if args.pages and args.output and args.pages.resolve() == args.output.resolve():
        raise InputError("--pages and -o name the same file")
    check_output(args.output, [args.file, args.model])
    check_output(args.pages, [args.file, args.model])


def _write_rows(path: Path, rows: Iterable["Row"], *, first: bool) -> None:
    """Nothing is written before the first rows, so unreadable input leaves an old file whole."""
    from policycheck.pages.tally import COLUMNS
    from policycheck.report.text import cell

    text = io.StringIO()
    writer = csv.writer(text)
    if first:
        writer.writerow(COLUMNS)
    writer.writerows(map(cell, row) for row in rows)
    if str(path) == "-":
        output.write(text.getvalue())
        return
    with explained(path, "written"), path.open("wb" if first else "ab") as file:
        file.write(text.getvalue().encode())
