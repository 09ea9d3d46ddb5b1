"""Check the flow rules against real APIs, and write the signatures that they match to a table.

python benchmarks/api_signatures.py FOLDER... [--show] [--add] [--check PREFIX]

Each FOLDER is one origin, which the table cites by the folder's name. It holds jars, jmods, apps,
metalava's `.txt` listings, Kotlin's `.api` listings, NativeScript's `.d.ts` files, .NET's
`PublicAPI` listings, or Java sources (which need tree-sitter-java). Name the exact origins first:
a later one adds only what is new. NativeScript writes every numeric type as `number`.
With --add, the table keeps the signatures that rules still name, and the folders serve the rest.
--check looks up only the classes whose names begin so, and leaves the table as it is.
tests/catalog/ checks the rules against the table, and needs none of the folders.
"""

import argparse
import csv
import re
import sys
from collections import defaultdict
from fnmatch import fnmatchcase
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.api_listings import OBJECT, Member, reader
from policycheck.catalog import load_catalog
from policycheck.catalog.code.apis import Api, expand
from policycheck.catalog.code.endpoints import Endpoints
from policycheck.catalog.code.libraries import Libraries

TABLE = Path(__file__).parents[1] / "tests/catalog/signatures.tsv"
UNCONFIRMED = TABLE.with_name("unconfirmed.txt")
EXTENDS = "<extends>"
_COLUMNS = ("class", "member", "static", "parameters", "type", "origin")
# The operands that belong to each of a rule's lists of APIs.
_OPERANDS = {
    "api": ("gives", "by", "data", "address", "outlet_by"),
    "override": ("gives",),
    "subscribed_by": ("by",),
    "reads": ("address", "gives"),
    "erases": ("address",),
}


class Use(NamedTuple):
    """An API that a rule names. Of each group of operands, the API must have at least one."""

    api: Api
    is_field: bool = False
    operands: tuple[tuple[int | str, ...], ...] = ()

    def __str__(self):
        cls, member, parameters = self.api
        if member == EXTENDS:
            return f"{cls} extends {parameters[0]}"
        return f"{cls}.{member}" + ("" if parameters is None else f"({', '.join(parameters)})")

    def matches(self, member):
        name = self.api.member
        if member.name != name and (member.name[0] == "<" or not fnmatchcase(member.name, name)):
            return False
        if self.is_field or member.parameters is None:
            return self.is_field and member.parameters is None
        wanted = self.api.parameters
        if wanted is not None and any("number" in kind for kind in member.parameters):
            return self.api._replace(parameters=_loose(wanted)).takes(_loose(member.parameters))
        return self.api.takes(member.parameters)

    def lacks(self, members):
        """The groups of operands that none of these signatures has."""
        return [g for g in self.operands if not any(_has(m, op) for m in members for op in g)]


def _loose(types):
    """Types as the least exact origin writes them."""
    types = (re.sub(r"^(byte|short|int|long|float|double)\b", "number", kind) for kind in types)
    return tuple(re.sub(r"^(java.lang.CharSequence|char\b)", "java.lang.String", t) for t in types)


def _has(member, operand):
    if member.parameters is None:
        return True
    if operand == "this":
        return not member.static
    if operand == "result":
        return member.returns != "void" or member.name == "<init>"
    return len(member.parameters) > (operand if isinstance(operand, int) else 0)


def _operands(rule, key):
    if key == "api" and getattr(rule, "moves", None):
        ends = [(m.origin, m.target, m.origin_key, m.target_key) for m in rule.moves]
        # A model's moves cover several overloads, so only its first must fit each API.
        return tuple((end,) for end in ends[0] if end not in (None, "", "keys"))
    names = [name for name in _OPERANDS.get(key, ()) if hasattr(rule, name)]
    if key != "subscribed_by" and getattr(rule, "subscribed_by", ()) and "by" in names:
        names.remove("by")
    if "outlet_by" in names and not rule.outlet:
        names.remove("outlet_by")
    values = (getattr(rule, name) for name in names)
    return tuple(v if isinstance(v, tuple) else (v,) for v in values if v is not None)


def uses(catalog):
    """Every API that the flow rules name, and every supertype that they claim."""
    endpoints, libraries = catalog.view(Endpoints), catalog.view(Libraries)
    sections = endpoints.sources, endpoints.all_sinks, endpoints.accesses, endpoints.intents
    for rule in chain(*sections, libraries.all_models, libraries.fingerprints):
        for key, value in rule:
            if isinstance(value, tuple) and value and isinstance(value[0], Api):
                yield from (Use(api, key == "field", _operands(rule, key)) for api in value)
    for cls, parents in libraries.supertypes.items():
        yield from (Use(Api(cls, EXTENDS, (parent,))) for parent in parents)


class RealApis:
    def __init__(self, folders):
        files = ((f.name, path) for f in folders for path in sorted(f.rglob("*.*")))
        self._readers = [
            (o, read) for o, path in files if path.is_file() and (read := reader(path))
        ]
        self.versions = cache(self._versions)
        self.members = cache(self._members)

    def _versions(self, name):
        return [(origin, cls) for origin, read in self._readers if (cls := read(name))]

    def _members(self, name):
        """Each member of a class, inherited ones and supertypes too, with its first origin."""
        found, queue = {}, [name]
        for current in queue:
            for origin, cls in self.versions(current):
                queue += (p for p in cls.supertypes if p not in queue and p != OBJECT)
                members = [m for m in cls.members if current == name or m.name != "<init>"]
                members += (Member(EXTENDS, False, (parent,), "") for parent in cls.supertypes)
                if not cls.has_java_types:
                    known = {key[0] for key in found}
                    members = [member for member in members if member.name not in known]
                for member in members:
                    key = member.name, member.parameters and _loose(member.parameters)
                    if found.setdefault(key, (origin, []))[0] == origin:
                        found[key][1].append(member)
        return [(member, origin) for origin, members in found.values() for member in members]

    def matching(self, use):
        found = {}
        for member, origin in self.members(use.api.cls):
            if use.matches(member):
                found.setdefault((member.name, member.parameters), (member, origin))
        return list(found.values())


def _read_rows():
    """The confirmed members of each class, each with its origin."""
    rows = defaultdict(list)
    with TABLE.open(encoding="utf-8", newline="") as file:
        for cls, name, static, listed, returns, origin in list(csv.reader(file, delimiter="\t"))[
            1:
        ]:
            parameters = tuple(listed[1:-1].split()) if listed else None
            rows[cls].append((Member(name, bool(static), parameters, returns), origin))
    return rows


def read_table():
    """The confirmed members of each class."""
    return defaultdict(list, {cls: [m for m, _ in rows] for cls, rows in _read_rows().items()})


def read_unconfirmed():
    lines = UNCONFIRMED.read_text(encoding="utf-8").splitlines()
    return {name for line in lines if line and not line.startswith("#") for name in expand(line)}


def _row(cls, member, origin):
    listed = "" if member.parameters is None else f"({' '.join(member.parameters)})"
    return cls, member.name, "static" * member.static, listed, member.returns, origin


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="print each rule's signatures")
    parser.add_argument("--add", action="store_true", help="look up only what the table lacks")
    parser.add_argument(
        "--check", metavar="PREFIX", default="", help="only report on these classes"
    )
    arguments = parser.parse_args()
    real, accepted = RealApis(arguments.folders), read_unconfirmed()
    known = _read_rows() if arguments.add else {}
    rows, named, missing = set(), set(), set()
    wanted = (use for use in uses(load_catalog()) if use.api.cls.startswith(arguments.check))
    for use in dict.fromkeys(wanted):
        kept = [row for row in known.get(use.api.cls, ()) if use.matches(row[0])]
        found = kept or real.matching(use)
        rows |= {_row(use.api.cls, *each) for each in found}
        named.add(str(use))
        if not found:
            missing.add(str(use))
            if str(use) not in accepted:
                print("no such member:" if real.versions(use.api.cls) else "no such class:", use)
        elif lacking := use.lacks([member for member, _ in found]):
            print("no such operand:", use, *lacking)
        if arguments.show:
            for member, _ in found:
                print("signature:", use, use.operands, *_row("", member, "")[1:-1], sep="\t")
    if not arguments.check:
        for name in sorted(accepted - missing):
            print("no longer unconfirmed:", name)
        lines = ("\t".join(row) for row in (_COLUMNS, *sorted(rows)))
        TABLE.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"{len(named - missing)} of {len(named)} confirmed, in {len(rows)} signatures")


if __name__ == "__main__":
    main()
