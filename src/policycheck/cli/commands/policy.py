"""`policycheck policy`."""

import argparse
from typing import TYPE_CHECKING

from policycheck import api
from policycheck.cli import options, output
from policycheck.config import Config
from policycheck.errors import InputError
from policycheck.runtime.files import check_output, format_of

if TYPE_CHECKING:
    from policycheck.policy.report import PolicyReport
    from policycheck.report.policy.selection import PolicySelection

_GRAPH_FORMATS = ("svg", "graphml", "graph-json")
_VIEWS = ("label", "digest", "graph", "choices", "short", "topics", "vagueness", "completeness")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "policies",
        nargs="+",
        metavar="POLICY",
        help="a URL, a file, or - for stdin; several are set side by side",
    )
    parser.add_argument(
        "--policy", action="append", default=[], help="a further document of the same policy"
    )
    options.add_render(parser)
    group = parser.add_argument_group("views")
    group.add_argument(
        "--show",
        action="append",
        default=[],
        choices=_VIEWS,
        metavar="VIEW",
        help=f"show only this view, in full: {', '.join(_VIEWS)}",
    )
    group.add_argument("--data", metavar="TYPE", help="the graph of one data type, as location")
    group.add_argument(
        "--sentence", type=int, metavar="N", help="the graph of one sentence, from 1"
    )
    options.add_output(parser, ("terminal", "json", "html", *_GRAPH_FORMATS))
    options.add_settings(parser)


def run(args: argparse.Namespace) -> int:
    args.format = args.format or _implied_format(args)
    _check_usage(args)
    config = options.settings(args)
    check_output(args.output, (*args.policies, *args.policy))
    _check_data_type(args.data, config)
    with output.progress("Reading the policy") as progress:
        reports = tuple(
            api.read_policy([first, *args.policy], config=config, progress=progress)
            for first in args.policies
        )
    if len(reports) > 1:
        output.emit(reports, args)
    else:
        output.emit(reports[0] if args.format == "json" else _selection(reports[0], args), args)
    return output.gap_status(gap for report in reports for gap in report.gaps)


def _implied_format(args: argparse.Namespace) -> str | None:
    if args.output is None:
        return None
    suffix = args.output.suffix.lower().removeprefix(".")
    implied = suffix if suffix in _GRAPH_FORMATS else format_of(args.output)
    return implied if implied in args.formats else None


def _check_usage(args: argparse.Namespace) -> None:
    narrowed = args.show or args.data is not None or args.sentence is not None
    if len(args.policies) > 1 and (narrowed or args.policy or args.format in _GRAPH_FORMATS):
        raise InputError("--show, --data, --sentence, --policy and graph formats take one POLICY")
    if args.policies.count("-") > 1:
        raise InputError("standard input can be given only once")
    if narrowed and args.format == "json":
        raise InputError(
            "JSON holds the whole report; for part of the graph use --format graph-json"
        )
    if args.show and "graph" not in args.show and (args.data or args.sentence is not None):
        raise InputError("--data and --sentence narrow the graph; add --show graph")


def _check_data_type(data_type: str | None, config: Config) -> None:
    from policycheck.catalog.ontology import Ontology

    if data_type not in (None, "information"):
        try:
            api.rules(config).view(Ontology).check(str(data_type))
        except ValueError as error:
            raise InputError(f"--data: {error}") from error


def _selection(report: "PolicyReport", args: argparse.Namespace) -> "PolicySelection":
    from policycheck.report.policy.selection import PolicySelection

    number, total = args.sentence, len(report.sentences)
    if number is not None and not 1 <= number <= total:
        raise InputError(f"--sentence: give a number from 1 to {total}")
    views = tuple(dict.fromkeys(args.show))
    focused = args.data is not None or number is not None
    return PolicySelection(
        policy=report,
        views=views or (("graph",) if focused else ()),
        data=args.data,
        sentence=number and number - 1,
    )
