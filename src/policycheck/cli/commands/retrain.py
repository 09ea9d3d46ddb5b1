"""`policycheck retrain`."""

import argparse
import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from policycheck import api
from policycheck.cli import options, output
from policycheck.errors import InputError
from policycheck.runtime.files import check_output, explained

if TYPE_CHECKING:
    from policycheck.catalog import Catalog
    from policycheck.pages.training.training_set import TrainingSet


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "dumps",
        type=Path,
        nargs="+",
        metavar="DUMP",
        help="Curlie's unpacked folder, DMOZ's content.rdf.u8, or a CSV file with `url` and `path`",
    )
    parser.add_argument(
        "--keywords", type=Path, metavar="CSV", help="write the paths' keywords, for review"
    )
    parser.add_argument(
        "--examples", type=Path, metavar="CSV", help="write the labelled and split training set"
    )
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="train, and write the classifier here"
    )
    options.add_settings(parser)


def run(args: argparse.Namespace) -> int:
    from policycheck.pages.training.directory import listings
    from policycheck.pages.training.training_set import KeywordMap, build, count_keywords

    targets = [path for path in (args.keywords, args.examples, args.output) if path]
    if not targets:
        raise InputError("give -o to train, or --keywords or --examples")
    if len({path.resolve() for path in targets}) < len(targets):
        raise InputError("-o, --keywords and --examples must name different files")
    for path in targets:
        check_output(path, args.dumps)
    catalog = api.rules(options.settings(args))
    with output.progress("Reading the directory") as step:
        if args.keywords:
            labels = catalog.view(KeywordMap).labels
            counts = count_keywords(listings(args.dumps)).most_common()
            rows = ((word, size, " ".join(sorted(labels(word)))) for word, size in counts)
            _write(args.keywords, ("keyword", "listings", "category"), rows)
        if not (args.examples or args.output):
            return 0
        built = build(listings(args.dumps), catalog)
        if args.examples:
            columns = ("url", "title", "description", "category", "split")
            _write(args.examples, columns, ((*page, *rest) for page, *rest in built.examples))
        step("Training")
        lines = [*_sizes(built), *(_train(built, catalog, args.output) if args.output else ())]
    output.write("".join(f"{line}\n" for line in lines))
    return 0


def _sizes(built: "TrainingSet") -> Iterator[str]:
    sizes = Counter((one.category, one.split) for one in built.examples)
    for category in sorted({category for category, _ in sizes}):
        splits = (
            f"{sizes[category, split]:,} {split}" for split in ("train", "validation", "test")
        )
        yield f"{category}: {', '.join(splits)}"
    yield f"Left out: {built.several_labels:,} with several labels, {built.mixed:,} unclear"


def _train(built: "TrainingSet", catalog: "Catalog", path: Path) -> Iterator[str]:
    from policycheck.pages import Classifier
    from policycheck.pages.training.retraining import recalls, retrain

    weights = retrain(built.examples, catalog)
    with explained(path, "written"):
        weights.save(path)
    if test := [one for one in built.examples if one.split == "test"]:
        for name, model in (("New", weights), ("Shipped", None)):
            by_category, accuracy = recalls(Classifier(model, catalog), test)
            each = ", ".join(f"{category} {recall:.2f}" for category, recall in by_category.items())
            yield f"{name} classifier on the test split: balanced accuracy {accuracy:.3f}"
            yield f"  recall: {each}"


def _write(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from policycheck.report.text import cell

    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(columns)
    writer.writerows(map(cell, row) for row in rows)
    output.write(table.getvalue(), path)
