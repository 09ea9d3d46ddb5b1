"""Precision and recall on apps whose flows are known: type, channel and party must all be right.

python benchmarks/fixture_flows.py [NAME...]

Each release build is read twice: without its mapping, and with it.
"""

import argparse
import tomllib
from pathlib import Path
from typing import NamedTuple

from policycheck.catalog import load_catalog
from policycheck.catalog.code.devices import UNTYPED
from policycheck.flows.inspect import inspect

FIXTURES = Path(__file__).parents[1] / "fixtures"
KINDS = ("debug", "release", "mapped")


class Build(NamedTuple):
    app: str
    kind: str
    apk: Path
    mapping: Path | None
    expected: dict

    @property
    def name(self):
        return f"{self.app}-{self.kind}"

    def read(self, **options):
        return inspect(self.apk, load_catalog(), mapping=self.mapping, **options)


def builds():
    """Each built app, with what is expected of it."""
    built = FIXTURES / "built"
    for path in sorted(FIXTURES.glob("apps/*/expected.toml")):
        app, expected = path.parent.name, tomllib.loads(path.read_text(encoding="utf-8"))
        yield Build(app, "debug", built / f"{app}-debug.apk", None, expected)
        if (release := built / f"{app}-release.apk").exists():
            yield Build(app, "release", release, None, expected)
            yield Build(app, "mapped", release, next(built.glob(f"{app}-release.map*")), expected)


def leaving(report):
    return [f for f in report.flows if f.leaves and f.evidence == "traced"]


def found_triples(report):
    return {(f.data_type, f.channel, f.party) for f in leaving(report) if f.data_type != UNTYPED}


def expected_triples(expected):
    return {(f["data_type"], f["channel"], f["party"]) for f in expected.get("flows", ())}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", help="apps, or kinds of build")
    names = set(parser.parse_args().names)
    kinds, apps = names & set(KINDS) or KINDS, names - set(KINDS)
    counts = {kind: [0, 0, 0] for kind in KINDS if kind in kinds}
    for build in (b for b in builds() if b.kind in kinds and (b.app in apps or not apps)):
        report = build.read()
        found, wanted = found_triples(report), expected_triples(build.expected)
        for label, triples in (("false", found - wanted), ("missed", wanted - found)):
            for triple in sorted(triples):
                print(build.name, label, *triple)
        for gap in report.gaps:
            print(build.name, "gap", gap.kind, gap.cause or "", gap.data_type or "")
        for column, triples in enumerate((found & wanted, found, wanted)):
            counts[build.kind][column] += len(triples)
    for kind, (right, found, wanted) in counts.items():
        print(f"{kind}: {right} of {wanted} found, {found - right} false")


if __name__ == "__main__":
    main()
