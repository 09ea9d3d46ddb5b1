"""Chooses the command, runs it, and turns each error into a line and a status."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from policycheck.cli.output import complain
from policycheck.errors import InputError, suggestion
from policycheck.version import __version__

# Each is a module of `commands` with `configure(parser)` and `run(args) -> int`. It is imported
# only when chosen, and imports nothing heavy outside `run`.
COMMANDS = {
    "scan": "compare what an app sends with what its policy says",
    "app": "show an app's flows, SDKs and gaps, or draft its disclosures",
    "policy": "show what a privacy policy says",
    "urls": "classify URLs and pages by sensitive category",
    "chain": "check apps and devices that pass data on, each with its policy",
    "batch": "scan many apps, on this machine or a Dask cluster",
    "retrain": "train the page classifier on a Curlie or DMOZ dump",
    "diff": "show what changed between two JSON reports",
    "init": "write a starting configuration",
    "explain": "describe a check",
}

_EPILOG = """\
example:
  policycheck scan app-release.apk https://example.com/privacy

exit status:
  0  passed
  1  findings at or above --fail-on
  2  bad usage or unreadable input
  3  nothing failed, but part of the app or policy was not read
"""
_BAD_INPUT = 2


def run_guarded(argv: Sequence[str]) -> int:
    try:
        return _run(list(argv))
    except SystemExit as stop:  # argparse has printed the help or the cause.
        return stop.code if isinstance(stop.code, int) else _BAD_INPUT
    except InputError as error:
        complain(f"error: {error}")
    except MemoryError:
        complain("error: out of memory")
    except Exception as error:  # noqa: BLE001 (Python's own status, 1, would read as findings)
        if os.environ.get("POLICYCHECK_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        complain(
            f"internal error: {type(error).__name__}: {error} "
            "(set POLICYCHECK_DEBUG=1 for details to report)"
        )
    return _BAD_INPUT


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")


def _run(argv: list[str]) -> int:
    if not argv:
        _overview().print_help(sys.stderr)
        return _BAD_INPUT
    name, *arguments = argv
    if name not in COMMANDS:
        if name.startswith("-"):
            _overview().parse_args(argv)
        hint = suggestion(name, list(COMMANDS)) or f"; the commands are {', '.join(COMMANDS)}"
        raise InputError(f"unknown command {name!r}{hint}")
    command = import_module(f"{__package__}.commands.{name}")
    parser = _Parser(
        prog=f"policycheck {name}", description=f"{COMMANDS[name][0].upper()}{COMMANDS[name][1:]}."
    )
    command.configure(parser)
    return int(command.run(parser.parse_intermixed_args(arguments)))


def _overview() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="policycheck",
        description="Check what an Android app sends, and to whom, against its privacy policy.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, job in COMMANDS.items():
        commands.add_parser(name, help=job)
    return parser
