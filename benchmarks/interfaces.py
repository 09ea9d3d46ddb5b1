"""Time every command, the Python calls and the plugin as users meet them, cold and from the cache.

    python benchmarks/interfaces.py APP POLICY [--rounds N] [--only WORD]

POLICY is an HTML, Markdown or text file. Each figure is the best of several fresh processes, and
is set against the cold `policy` command.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TOOL = (sys.executable, "-m", "policycheck")
PYTEST = (sys.executable, "-m", "pytest")
ADDRESSES = 100_000
CHAIN = """
nodes.phone = {{company = "Acme", policy = "{policy}", app = "{app}"}}
nodes.cloud = {{company = "Nimbus", policy = "{policy}"}}
links = [{{from = "phone", to = "cloud", data = ["location"]}}]
"""


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(command, folder):
    """Return the wall and CPU seconds of one run."""
    environment = os.environ | {"POLICYCHECK_CACHE_DIR": str(folder / "cache")}
    start, used = time.perf_counter(), cpu_seconds()
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode not in (0, 1, 3) or "Traceback" in done.stderr:
        sys.exit(done.stderr or done.stdout)
    return time.perf_counter() - start, cpu_seconds() - used


def write_inputs(folder, app, policy):
    lines = (f"https://site{n % 5000}.example/news/story-{n}\n" for n in range(ADDRESSES))
    (folder / "addresses.txt").write_text("".join(lines))
    (folder / "address.txt").write_text("https://site.example/pregnancy/week-by-week\n")
    (folder / "apps.csv").write_text(f"app,policy\n{app},{policy}\n")
    (folder / "chain.toml").write_text(CHAIN.format(app=app, policy=policy))
    (folder / "test_nothing.py").write_text("def test_nothing(): pass\n")
    measure([*TOOL, "scan", app, policy, "-o", "report.json"], folder)


def python(call):
    return [sys.executable, "-c", f"import policycheck; policycheck.{call}"]


def cases(folder, app, policy):
    """Each case's name and command, and what to do before each of its runs."""

    def forget():
        for name in ("cache", "audit"):
            shutil.rmtree(folder / name, ignore_errors=True)

    def edit():
        with (folder / policy).open("a") as file:
            file.write("\nWe updated this policy.\n")

    cached = {
        "policy": [*TOOL, "policy", policy],
        "app": [*TOOL, "app", app],
        "scan": [*TOOL, "scan", app, policy],
        "scan to HTML": [*TOOL, "scan", app, policy, "-o", "report.html"],
        "read_policy()": python(f"read_policy({policy!r})"),
        "inspect_app()": python(f"inspect_app({app!r})"),
        "scan()": python(f"scan({app!r}, {policy!r})"),
        "plugin": [*PYTEST, f"--policycheck-app={app}", f"--policycheck-policy={policy}"],
        "chain": [*TOOL, "chain", "chain.toml"],
        "batch of one": [*TOOL, "batch", "apps.csv", "-o", "audit"],
    }
    for name, command in cached.items():
        yield f"{name}, cold", command, forget
        yield f"{name}, cached", command, None
    yield "scan after a policy edit", cached["scan"], edit
    yield "urls, one address", [*TOOL, "urls", "address.txt"], forget
    yield f"urls, {ADDRESSES:,} addresses", [*TOOL, "urls", "addresses.txt"], None
    yield "classify_page()", python("classify_page('https://site.example/church')"), None
    yield "diff", [*TOOL, "diff", "report.json", "report.json"], None
    yield "explain", [*TOOL, "explain", "cleartext"], None
    yield "--help", [*TOOL, "--help"], None
    yield "pytest, plugin idle", PYTEST, None
    yield "pytest, plugin disabled", [*PYTEST, "-p", "no:policycheck"], None
    yield "init", [*TOOL, "init"], lambda: (folder / "policycheck.toml").unlink(missing_ok=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("app", type=Path)
    parser.add_argument("policy", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", default="", help="time the cases whose name has this word")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as place:
        folder, base = Path(place), None
        app, policy = (Path(shutil.copy(file, folder)).name for file in (args.app, args.policy))
        write_inputs(folder, app, policy)
        print(f"{'':26}{'wall s':>8}{'CPU s':>8}   times the first row (wall, CPU)")
        for name, command, before in cases(folder, app, policy):
            if base and args.only not in name:
                continue
            runs = []
            for _ in range(args.rounds):
                if before:
                    before()
                runs.append(measure(command, folder))
            wall, cpu = map(min, zip(*runs, strict=True))
            base = base or (wall, cpu)
            print(f"{name:26}{wall:8.2f}{cpu:8.2f}{wall / base[0]:8.2f}{cpu / base[1]:8.2f}")


if __name__ == "__main__":
    main()
