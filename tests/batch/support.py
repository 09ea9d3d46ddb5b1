"""Lists, runs and misbehaving apps for the batch tests."""

import csv
import os
import shutil
import time

from tests.checks.builders import SCALE

# Loaded at the start of each process that scans, to make apps misbehave by their file names.
MISBEHAVIOUR = """
import os, sys, time

if any("sandbox" in argument for argument in sys.orig_argv):
    from policycheck.api import readers

    def read_app(path, *arguments, real=readers.read_app):
        if path.stem == "hangs":
            time.sleep(600)
        elif path.stem == "grows":
            bytearray(3 << 30)
        elif path.stem == "dies":
            os._exit(9)
        elif path.stem.startswith("slow"):
            time.sleep(0.3)
        return real(path, *arguments)

    readers.read_app = read_app
"""


def misbehaving_path(folder):
    """A value for PYTHONPATH."""
    (folder / "sitecustomize.py").write_text(MISBEHAVIOUR)
    return os.pathsep.join(filter(None, (str(folder), os.environ.get("PYTHONPATH"))))


def write_list(folder, rows):
    """Apps that do not exist yet, and are not called `missing`, become copies of the scale app."""
    for app, _ in rows:
        if app.endswith(".apk") and not (folder / app).exists() and "missing" not in app:
            shutil.copy(SCALE, folder / app)
    with (folder / "apps.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("app", "policy"), *rows])
    return folder / "apps.csv"


def summary(folder):
    with (folder / "summary.csv").open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def written(folder):
    """When each JSON report was written, by its app's name."""
    reports = (folder / "reports").glob("*.json")
    return {path.stem.rpartition("-")[0]: path.stat().st_mtime_ns for path in reports}


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result
