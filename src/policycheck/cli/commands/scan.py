"""`policycheck scan`."""

import argparse
from datetime import date
from pathlib import Path
from typing import Any

from policycheck import api
from policycheck.cli import options, output
from policycheck.errors import InputError
from policycheck.runtime.files import check_output, format_of, write_file


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("app", nargs="?", metavar="APP", help=options.APP_HELP)
    add(
        "first_policy",
        nargs="?",
        metavar="POLICY",
        help="a URL, a file, or - for standard input (default: the configured one)",
    )
    add("--policy", action="append", default=[], help="a further document of the policy")
    options.add_fail_on(parser)
    add("--baseline", type=Path, metavar="JSON", help="findings that no longer fail")
    add(
        "--data-safety",
        type=Path,
        metavar="CSV",
        help="Google Play's Data safety export; with it, POLICY may be left out",
    )
    add("--traffic", type=Path, metavar="HAR|PCAP", help="a recording of the app's traffic")
    flag: dict[str, Any] = {"action": "store_true", "default": None}
    add("--before-consent", **flag, help="the recording was made before any consent was given")
    add("--for-children", **flag, help="the app is for children, whatever the policy says")
    options.add_mapping(parser)
    options.add_source(parser)
    options.add_render(parser)
    options.add_output(parser, ("terminal", "json", "html", "sarif", "markdown", "baseline"))
    add(
        "--also",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="also write the report here, in the format of the suffix: .json .html .sarif .md",
    )
    audit = parser.add_argument_group("audit").add_argument
    audit("--client", metavar="NAME", help="whom the report is for")
    audit("--auditor", metavar="NAME", help="who made it")
    audit("--scope", metavar="TEXT", help="what it covers")
    audit("--audit-date", type=_day, metavar="YYYY-MM-DD", help="its date")
    options.add_settings(parser, variants=True)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"write the date as YYYY-MM-DD, not {text}") from None


def run(args: argparse.Namespace) -> int:
    config = options.settings(args)
    first = config.policy if args.first_policy is None else [args.first_policy]
    config = config.override(
        app=args.app,
        policy=[*first, *args.policy],
        mapping=args.mapping,
        source=args.source,
        data_safety=args.data_safety,
        traffic=args.traffic,
        baseline=args.baseline,
        before_consent=args.before_consent,
        for_children=args.for_children,
        client=args.client,
        auditor=args.auditor,
        scope=args.scope,
        audit_date=args.audit_date,
    )
    options.require_app(config)
    if not (config.policy or config.data_safety):
        raise InputError(
            "give a POLICY after the APP, or --data-safety; `policycheck app` reads an app alone"
        )
    for path in args.also:
        if format_of(path) == "terminal" and path.suffix != ".txt":
            raise InputError(f"{path}: --also needs a .json, .html, .sarif, .md or .txt file")
    inputs = [config.app, config.mapping, config.data_safety, config.traffic, config.file]
    for path in (args.output, *args.also):
        check_output(path, [*inputs, *config.policy])

    with output.progress("Reading the app and the policy") as progress:
        report = api.scan(config=config, progress=progress)

    from policycheck.report import render

    output.emit(report, args)
    for path in args.also:
        write_file(path, render(report, format_of(path), full=args.full))
    if args.output and str(args.output) != "-":
        output.complain(f"{report.outcome}: {report.summary} The report is in {args.output}")
    return report.exit_status
