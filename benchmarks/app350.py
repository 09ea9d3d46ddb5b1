"""Score practices on APP-350: per policy, is each of 22 practices affirmed?

Usage: python benchmarks/app350.py DATA_FOLDER [--split validation]
"""

import argparse
import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from policycheck.catalog import load_catalog
from policycheck.model.policy import Practice
from policycheck.policy.documents import parse
from policycheck.policy.reader import extract
from policycheck.policy.report import PolicyReport

LABELS = {
    "personal.contact.email": "Contact_E_Mail_Address",
    "personal.contact.phone_number": "Contact_Phone_Number",
    "identifier.cookie": "Identifier_Cookie_or_similar_Tech",
    "identifier.device": "Identifier_Device_ID",
    "identifier.device.android_id": "Identifier_Device_ID",
    "identifier.device.imei": "Identifier_IMEI",
    "identifier.device.imsi": "Identifier_IMSI",
    "identifier.device.mac_address": "Identifier_MAC",
    "identifier.device.sim_serial": "Identifier_SIM_Serial",
    "device.carrier": "Identifier_Mobile_Carrier",
    "device.wifi_network": "Identifier_SSID_BSSID",
    "location": "Location",
    "location.precise": "Location",
    "location.approximate": "Location",
}
PARTIES = {"first": "1stParty", "third": "3rdParty"}
PRACTICES = {f"{label}_{party}" for label in LABELS.values() for party in PARTIES.values()}


def policies(path: Path) -> Iterator[tuple[list[dict], PolicyReport]]:
    """Yield each policy's labelled segments, and our report on their text."""
    segments = defaultdict(list)
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            segments[record["policy"]].append(record)
    for records in segments.values():
        text = "\n\n".join(["Privacy Policy", *(record["text"] for record in records)])
        yield records, extract(parse(text.encode(), "policy.txt"), load_catalog())


def label(practice: Practice) -> str | None:
    """The APP-350 label that a practice affirms."""
    if practice.denied or practice.data_type not in LABELS:
        return None
    return f"{LABELS[practice.data_type]}_{PARTIES[practice.party]}"


def f1(true: int, false: int, missed: int) -> float:
    return 2 * true / (2 * true + false + missed) if true else 0.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="validation")
    arguments = parser.parse_args()
    true, false, missed = Counter(), Counter(), Counter()
    path = arguments.data / "policies" / "app350" / f"{arguments.split}.jsonl.gz"
    for records, report in policies(path):
        expected = {name for record in records for name in record["labels"]} & PRACTICES
        found = set(map(label, report.practices)) & PRACTICES
        true.update(found & expected)
        false.update(found - expected)
        missed.update(expected - found)
    print(f"{'practice':45} true false missed   F1")
    rows = [(name, true[name], false[name], missed[name]) for name in sorted(PRACTICES)]
    for name, *counts in [*rows, ("all", true.total(), false.total(), missed.total())]:
        print(f"{name:45} {counts[0]:4} {counts[1]:5} {counts[2]:6} {f1(*counts):.3f}")


if __name__ == "__main__":
    main()
