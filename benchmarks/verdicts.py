"""Score verdicts against labelled policies.

Usage: python benchmarks/verdicts.py LABELS... [--policies FOLDER] [--totals]

Each argument is a JSON Lines file, or a data folder that has `policies/verdicts.jsonl`. A line
holds a short `policy` with one question or several `checks`, or the `sha256` of a real policy,
which is looked for under FOLDER, with its `questions`. `a|b` allows either verdict.
"""

import argparse
import hashlib
import json
from collections import Counter
from functools import lru_cache
from pathlib import Path

from policycheck.catalog import load_catalog
from policycheck.errors import InputError
from policycheck.policy.documents import parse
from policycheck.policy.reader import extract
from policycheck.policy.report import PolicyReport

STRONG = {"omitted", "denied"}


def texts(folder: Path) -> dict[str, Path]:
    """The files under a folder, by their hash."""
    files = (path for path in sorted(folder.rglob("[!.]*")) if path.is_file())
    return {hashlib.sha256(path.read_bytes()).hexdigest(): path for path in files}


@lru_cache(maxsize=1)
def read(data: bytes, name: str) -> PolicyReport | None:
    """Our report on a policy, or None where we refuse it."""
    try:
        return extract(parse(data, name), load_catalog())
    except InputError:
        return None


def questions(case: dict) -> list[list]:
    keys = "data_type", "party", "recipient", "verdict"
    return case.get("questions") or [
        [one[key] for key in keys] for one in case.get("checks", [case])
    ]


def score(path: Path, files: dict[str, Path], totals_only: bool) -> Counter[str]:
    counts: Counter[str] = Counter()
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        if "policy" in case:
            report = read(case["policy"].encode(), f"policy.{case.get('format', 'md')}")
        else:
            report = read(files[case["sha256"]].read_bytes(), case["name"])
        for *question, expected in questions(case):
            verdict = report.verdict(*question) if report else "refused"
            allowed = set(expected.split("|"))
            counts.update(
                asked=1,
                right=verdict in allowed,
                innocent=not allowed & STRONG,
                accused=not allowed & STRONG and verdict in STRONG,
                guilty=allowed <= STRONG,
                hidden=allowed <= STRONG and verdict not in STRONG,
            )
            if verdict not in allowed and not totals_only:
                name = case.get("name") or repr(case["policy"])
                print(f"{name}: {question}: {verdict}, expected {expected}")
    return counts


def summary(counts: Counter[str]) -> str:
    shares = (("right", "asked", "right"), ("accused", "innocent", "wrongly strong"))
    return "; ".join(
        f"{counts[part]} of {counts[whole]} {name} ({counts[part] / max(counts[whole], 1):.1%})"
        for part, whole, name in (*shares, ("hidden", "guilty", "hidden"))
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("labels", type=Path, nargs="+")
    parser.add_argument("--policies", type=Path, help="a folder that holds the real policies")
    parser.add_argument("--totals", action="store_true", help="do not show the wrong verdicts")
    arguments = parser.parse_args()
    files = texts(arguments.policies) if arguments.policies else {}
    total: Counter[str] = Counter()
    for path in arguments.labels:
        path = path / "policies" / "verdicts.jsonl" if path.is_dir() else path
        total += (counts := score(path, files, arguments.totals))
        print(f"{path.name}: {summary(counts)}")
    print(f"all: {summary(total)}")


if __name__ == "__main__":
    main()
