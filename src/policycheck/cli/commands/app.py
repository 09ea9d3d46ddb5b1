"""`policycheck app`."""

import argparse
from pathlib import Path

from policycheck import api
from policycheck.cli import options, output
from policycheck.errors import InputError
from policycheck.runtime.files import check_output


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("app", nargs="?", metavar="APP", help=options.APP_HELP)
    options.add_mapping(parser)
    options.add_source(parser)
    parser.add_argument(
        "--draft",
        choices=("policy", "data-safety"),
        help='in place of the report, draft a "data we collect" section (Markdown) or Google '
        "Play's Data safety form (CSV)",
    )
    parser.add_argument(
        "--data-safety",
        type=Path,
        metavar="CSV",
        help="an existing export, whose answers the drafted form keeps",
    )
    options.add_output(parser)
    options.add_settings(parser, variants=True)


def run(args: argparse.Namespace) -> int:
    if args.draft and args.format:
        raise InputError("a draft has its own format; leave out --format")
    if args.data_safety and args.draft != "data-safety":
        raise InputError("here --data-safety needs --draft data-safety; `scan` checks a form")
    config = options.settings(args).override(
        app=args.app, mapping=args.mapping, source=args.source, data_safety=args.data_safety
    )
    options.require_app(config)
    check_output(args.output, [config.app, config.mapping, config.file, *config.policy])

    with output.progress("Reading the app") as progress:
        report = api.inspect_app(config=config, progress=progress)

    if args.draft == "policy":
        from policycheck.checks.scan.draft import draft_section

        output.write(draft_section(report, api.rules(config)), args.output)
    elif args.draft == "data-safety":
        from policycheck.checks.data_safety import draft_form, read_form

        catalog = api.rules(config)
        existing = read_form(config.data_safety, catalog) if config.data_safety else None
        output.write(draft_form(report, existing, catalog), args.output)
    else:
        output.emit(report, args)
    if args.draft:
        for gap in report.gaps:
            output.complain(f"the draft may be incomplete: {gap.message}")
    return output.gap_status(report.gaps)
