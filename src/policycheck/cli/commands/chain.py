"""`policycheck chain`."""

import argparse
from pathlib import Path

from policycheck import api
from policycheck.cli import options, output
from policycheck.runtime.files import check_output


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a TOML file with [nodes.NAME] and [[links]]"
    )
    options.add_fail_on(parser)
    options.add_render(parser)
    options.add_output(parser)
    options.add_settings(parser)


def run(args: argparse.Namespace) -> int:
    from policycheck.checks.chain.file import read_chain

    config = options.settings(args)
    check_output(args.output, [config.file, *read_chain(args.file, api.rules(config)).inputs])
    with output.progress("Reading the chain") as progress:
        report = api.check_chain(args.file, config=config, progress=progress)
    output.emit(report, args)
    if args.output and str(args.output) != "-":
        output.complain(f"{report.outcome}: {report.summary} The report is in {args.output}")
    return report.exit_status
