"""Score what the further checks read from real policies.

Usage: python benchmarks/facts.py LABELS --policies FOLDER... --data DATA_FOLDER

Each policy is scanned against a made-up app that would fail every such check. A line of LABELS
lists what the policy `states`, and what is `unsure` and so not scored. Its text is looked for by
`sha256` under the folders, or by its number in APP-350.
"""

import argparse
import gzip
import json
from collections import Counter, defaultdict
from pathlib import Path

from verdicts import texts

from policycheck.catalog import load_catalog
from policycheck.catalog.safeguards import AccessRule
from policycheck.catalog.sdks import Sdks
from policycheck.checks.compare import compare
from policycheck.model.app import AppReport, Flow, Sdk
from policycheck.policy.documents import parse
from policycheck.policy.reader import analyse

CATALOG = load_catalog()
ACCESS = CATALOG.entries("permissions", AccessRule)
ACCUSING = ("children", "consent", "encryption")
"""A policy that states one of these gets a finding, or a graver one. The others excuse it."""
FACTS = (*ACCUSING, "deletion", *(rule.id for rule in ACCESS))


def guilty_app() -> AppReport:
    names = "Google AdMob", "Firebase Analytics", "Firebase Crashlytics"
    rules = [CATALOG.view(Sdks).by_name[name] for name in names]
    unguarded = {"running": True, "child_directed": False, "ungated_start": "it starts itself"}
    by_sdk = {"evidence": "sdk", "channel": "network", "party": "third"}
    plain = {"evidence": "traced", "channel": "network", "scheme": "http", "cleartext": True}
    flows = [
        Flow(data_type=each.type, recipient=rule.name, recipient_kind=rule.kind, **by_sdk)
        for rule in rules
        for each in rule.collects
    ]
    return AppReport(
        package="com.example",
        permissions=[rule.permissions[0] for rule in ACCESS],
        flows=(*flows, Flow(data_type="personal.name", host="example.com", **plain)),
        sdks=[
            Sdk(name=r.name, company=r.company, kind=r.kind, evidence="", **unguarded)
            for r in rules
        ],
        sign_up="it has a form",
    )


def read_facts(data: bytes, name: str) -> set[str]:
    findings = compare(guilty_app(), analyse(parse(data, name), CATALOG), CATALOG).findings
    checks, ids = {f.check for f in findings}, {f.id for f in findings}
    stated = checks & {"children", "consent"}
    stated |= {"encryption" for f in findings if (f.check, f.severity) == ("cleartext", "strong")}
    stated |= set() if "account-deletion" in checks else {"deletion"}
    return stated | {rule.id for rule in ACCESS if f"permission:{rule.id}" not in ids}


def app350(folder: Path) -> dict[str, bytes]:
    segments = defaultdict(lambda: ["Privacy Policy"])
    for split in ("train", "validation"):
        with gzip.open(folder / "policies" / "app350" / f"{split}.jsonl.gz", "rt") as lines:
            for record in map(json.loads, lines):
                segments[record["policy"]].append(record["text"])
    return {number: "\n\n".join(parts).encode() for number, parts in segments.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("labels", type=Path)
    parser.add_argument("--policies", type=Path, nargs="+", required=True)
    parser.add_argument("--data", type=Path, required=True)
    arguments = parser.parse_args()
    files = {sha: path for folder in arguments.policies for sha, path in texts(folder).items()}
    numbered = app350(arguments.data)
    counts: dict[str, Counter[tuple[bool, bool]]] = {fact: Counter() for fact in FACTS}
    for case in map(json.loads, arguments.labels.read_text(encoding="utf-8").splitlines()):
        data = numbered[case["app350"]] if "app350" in case else files[case["sha256"]].read_bytes()
        found = read_facts(data, case["name"])
        for fact in (fact for fact in FACTS if fact not in case["unsure"]):
            counts[fact][fact in case["states"], fact in found] += 1
            if (fact in case["states"]) != (fact in found):
                harm = "wrongly accused" if (fact in found) == (fact in ACCUSING) else "let off"
                print(f"{case['name']}: {fact}: {harm}")
    for fact, n in counts.items():
        print(
            f"{fact}: read in {n[True, True]} of {n[True, True] + n[True, False]} that state it, "
            f"and in {n[False, True]} of {n[False, True] + n[False, False]} that do not"
        )


if __name__ == "__main__":
    main()
