"""`policycheck diff`."""

import argparse
from pathlib import Path

from policycheck import api
from policycheck.cli import options, output
from policycheck.runtime.files import check_output


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "old", type=Path, metavar="OLD.json", help="a report of scan, app or policy"
    )
    parser.add_argument("new", type=Path, metavar="NEW.json", help="a later one of the same kind")
    options.add_fail_on(parser)
    options.add_output(parser)
    options.add_settings(parser)


def run(args: argparse.Namespace) -> int:
    from policycheck.model.findings import EXIT_STATUS

    check_output(args.output, [args.old, args.new])
    report = api.diff(args.old, args.new, config=options.settings(args))
    output.emit(report, args)
    return EXIT_STATUS[report.outcome]
