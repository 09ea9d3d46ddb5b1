"""`policycheck explain`."""

import argparse
import textwrap
from typing import TYPE_CHECKING

from policycheck import api
from policycheck.cli import options, output
from policycheck.errors import InputError

if TYPE_CHECKING:
    from policycheck.catalog import Catalog

_DATA_TYPES = "data-types"
_WIDTH = 88
_UNVERIFIED = " (Not checked against its text.)"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        nargs="?",
        metavar="CHECK",
        help=f"a check, a finding's id, or {_DATA_TYPES} (default: list the checks)",
    )
    options.add_settings(parser)


def run(args: argparse.Namespace) -> int:
    from policycheck.catalog.checks import Checks
    from policycheck.catalog.ontology import Ontology

    catalog = api.rules(options.settings(args))
    checks = catalog.view(Checks).by_id
    name = (args.name or "").partition(":")[0].lower()
    if not name:
        text = _columns({check.id: check.title for check in checks.values()})
    elif name == _DATA_TYPES:
        text = _columns({entry.id: entry.label for entry in catalog.view(Ontology).types.values()})
    else:
        text = _describe(name, catalog)
    output.write(f"{text}\n", for_terminal=True)
    return 0


def _columns(rows: dict[str, str]) -> str:
    width = max(map(len, rows))
    return "\n".join(f"{name:{width}}  {text}" for name, text in rows.items())


def _describe(name: str, catalog: "Catalog") -> str:
    from policycheck.catalog.checks import Checks, Law

    try:
        check = catalog.view(Checks).get(name)
    except ValueError as error:
        raise InputError(str(error)) from error
    paragraphs = [f"{check.id}: {check.title}", check.description, f"What to do: {check.advice}"]
    paragraphs = [textwrap.fill(paragraph, _WIDTH) for paragraph in paragraphs]
    provisions = [
        textwrap.fill(
            f"- {rule.law}, {rule.section}: {rule.summary}{_UNVERIFIED * rule.unverified}",
            _WIDTH,
            subsequent_indent="  ",
        )
        for rule in catalog.view(Law).of_check(name)
    ]
    if provisions:
        heading = "Its findings can bear on these provisions. They are evidence, not legal advice."
        paragraphs.append("\n".join([heading, *provisions]))
    return "\n\n".join(paragraphs)
