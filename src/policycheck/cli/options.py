"""Options that several commands share."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from policycheck.config import FAIL_ON, Config
from policycheck.config.search import load_config
from policycheck.errors import InputError

APP_HELP = "an APK, AAB, APKS, XAPK, APKM or folder of splits (default: the configured one)"


def add_output(
    parser: argparse.ArgumentParser, formats: Sequence[str] = ("terminal", "json", "html")
) -> None:
    """Add what `output.emit` reads: `--format`, `-o` and `--full`."""
    group = parser.add_argument_group("output")
    group.add_argument(
        "--format", choices=formats, help="default: by the suffix of FILE, else terminal"
    )
    group.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="write here, not to standard output"
    )
    group.add_argument("--full", action="store_true", help="show all the detail in the terminal")
    parser.set_defaults(formats=tuple(formats))


def add_settings(parser: argparse.ArgumentParser, *, variants: bool = False) -> None:
    """Add what `settings` reads: `--config`, `--rules` and `--no-cache`."""
    group = parser.add_argument_group("configuration")
    source = group.add_mutually_exclusive_group()
    source.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        help="default: the nearest policycheck.toml, or pyproject.toml with [tool.policycheck]",
    )
    source.add_argument("--no-config", action="store_true", help="read no configuration file")
    if variants:
        group.add_argument("--variant", metavar="NAME", help="use a configured build variant")
    group.add_argument(
        "--rules", type=Path, action="append", metavar="DIR", help="add a folder of your own rules"
    )
    group.add_argument("--no-cache", action="store_true", help="neither read nor write the cache")


def add_fail_on(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--fail-on", choices=FAIL_ON, help="the least severity that fails (default: strong)"
    )


def add_mapping(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mapping",
        type=Path,
        metavar="FILE",
        help="R8's mapping.txt for a minified app, or a React Native bundle's source map",
    )


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--source", metavar="DIR", help="a Flutter app's project, to follow data in its Dart code"
    )


def add_render(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--render",
        action="store_true",
        default=None,
        help="load a policy page in a browser, for pages that JavaScript builds",
    )


def settings(args: argparse.Namespace) -> Config:
    """Return the configuration, with the shared options that this command has applied to it."""
    given = vars(args).get
    config = Config() if given("no_config") else load_config(given("config"))
    if name := given("variant"):
        config = config.variant(name)
    config = replace(config, rules=(*config.rules, *(given("rules") or ())))
    return config.override(
        fail_on=given("fail_on"), render=given("render"), cache=False if given("no_cache") else None
    )


def require_app(config: Config) -> None:
    if config.app is None and config.variants:
        raise InputError(f"give an APP, or choose a --variant: {', '.join(config.variants)}")
    if config.app is None:
        raise InputError("give an APP, or name one in the configuration (`policycheck init`)")
