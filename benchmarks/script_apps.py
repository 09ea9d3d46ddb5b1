"""Score flows and gaps on React Native and web apps.

python benchmarks/script_apps.py APPS LABELS --shell APK [--list TSV] [--only NAME...]

The list's `source` ends in `!PATH`, and APPS/NAME/PATH is a bundle, a folder of pages or an APK. A
bundle or a folder is put into a copy of the shell, an empty app with many permissions. The apps
in LABELS are scored as in `recent_apps.py`.
"""

import argparse
import shutil
import tempfile
import time
import zipfile
from pathlib import Path

from recent_apps import inspect, read, score, show, summarise

FOLDERS = {"capacitor": "assets/public", "cordova": "assets/www"}


def assets(path, kind):
    if path.is_file():
        return {"assets/index.android.bundle": path.read_bytes()}
    files = (each for each in sorted(path.rglob("*")) if each.is_file())
    found = {f"{FOLDERS[kind]}/{x.relative_to(path).as_posix()}": x.read_bytes() for x in files}
    return found | ({"assets/capacitor.config.json": b"{}"} if kind == "capacitor" else {})


def packed(path, kind, shell, folder):
    if path.suffix == ".apk":
        return path
    app = Path(shutil.copyfile(shell, folder / "app.apk"))
    with zipfile.ZipFile(app, "a") as archive:
        for name, data in assets(path, kind).items():
            archive.writestr(name, data)
    return app


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("apps", type=Path)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--shell", type=Path, required=True)
    parser.add_argument("--list", type=Path, default=Path(__file__).parent / "apps/script.tsv")
    parser.add_argument("--only", nargs="+", metavar="NAME")
    args = parser.parse_args()
    labels, scores = read(args.labels), {}
    for app in read(args.list):
        name = app["name"]
        rows = [row for row in labels if row["app"] == name]
        if rows and name in (args.only or [name]) and app["kind"] in ("react-native", "web"):
            path = args.apps / name / app["source"].rpartition("!")[2]
            with tempfile.TemporaryDirectory() as folder:
                apk = packed(path, app["format"], args.shell, Path(folder))
                start = time.process_time()
                scores[name] = score(inspect(apk), rows)
            show(f"{name} ({time.process_time() - start:.1f} s)", scores[name])
    summarise(scores, ())


if __name__ == "__main__":
    main()
