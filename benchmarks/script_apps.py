"""Score flows and gaps on React Native and web apps.

python benchmarks/script_apps.py APPS LIST LABELS [--only NAME...]

LIST has the columns `name` and `source`, which ends in `!PATH`. APPS/NAME/PATH is a bundle, a
folder of pages or an APK. Only the apps in LABELS are scored, as in `recent_apps.py`.
"""

import argparse
import csv
import time
from pathlib import Path
from types import SimpleNamespace

from recent_apps import inspect, recall, score, show

from policycheck.catalog import load_catalog
from policycheck.flows.script import finder
from policycheck.flows.script.bundles.web.pages import Site
from policycheck.flows.script.tracing import trace
from policycheck.model.base import Gap
from policycheck.runtime.memory import collector_paused


def program_of(path, catalog):
    if path.is_file():
        return finder.bundle(path.name, path.read_bytes(), catalog)
    kept = (each for each in path.rglob("*") if each.suffix in (".html", ".htm", ".js", ".mjs"))
    files = {f"www/{x.relative_to(path)}": x.read_bytes() for x in sorted(kept) if x.is_file()}
    return Site(files, "www", catalog).program(["www/index.html"])


@collector_paused()
def report_of(path):
    if path.suffix == ".apk":
        return inspect(path)
    catalog = load_catalog()
    result = trace(program_of(path, catalog), catalog)
    unread = [Gap(kind="unread", message=reason) for reason in result.unread]
    return SimpleNamespace(flows=result.flows, gaps=(*unread, *result.gaps))


def rows_of(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("apps", "list", "labels"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--only", nargs="*")
    args = parser.parse_args()
    labels, scores = rows_of(args.labels), []
    for app in rows_of(args.list):
        name = app["name"]
        path = args.apps / name / app["source"].rpartition("!")[2]
        rows = [row for row in labels if row["app"] == name]
        if rows and name in (args.only or [name]) and app["kind"] in ("react-native", "web"):
            start = time.process_time()
            scores.append(score(report_of(path), rows))
            show(f"{name} ({time.process_time() - start:.1f} s)", scores[-1])
    print(f"\nTrue flows found: {recall(scores)}")
    print(f"False flows: {sum(len(each.false) for each in scores)} in {len(scores)} apps")
    print(f"Apps with a gap: {sum(bool(each.gaps) for each in scores)} of {len(scores)}")


if __name__ == "__main__":
    main()
