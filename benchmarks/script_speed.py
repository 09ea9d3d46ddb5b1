"""Time the reading of JavaScript bundles against tree-sitter's parse of their text.

python benchmarks/script_speed.py BUNDLE...

Each BUNDLE is a Metro bundle as text. Times are CPU seconds, the least of three runs, with the
rules loaded. The last bundle is also read as ten copies in one, each with modules of its own.
"""

import re
import sys
import time
from pathlib import Path

from policycheck.catalog import load_catalog
from policycheck.flows.script import finder
from policycheck.flows.script.javascript.syntax import parse
from policycheck.flows.script.tracing import trace
from policycheck.runtime.memory import collector_paused

COPIES = 10
STEP = 100_000
MODULE_END = re.compile(rb"(?m),(\d+),\[([\d,]*)\]\);$")


def seconds(action, runs=3):
    times = []
    for _ in range(runs):
        with collector_paused():
            start = time.process_time()
            result = action()
            times.append(time.process_time() - start)
    return min(times), result


def read(text):
    catalog = load_catalog()
    return trace(finder.bundle("index.android.bundle", text, catalog), catalog)


def multiplied(text):
    """Copies of all the modules under new numbers, and a first module that starts each copy."""

    def renumbered(copy):
        def end(match):
            key, *needs = (int(x) + copy * STEP for x in re.findall(rb"\d+", match[0]))
            return f",{key},{needs});".encode()

        return MODULE_END.sub(end, modules)

    modules = text[text.index(b"\n__d(") : text.index(b"\n__r(")]
    first = int(re.findall(rb"\n__r\((\d+)\)", text)[-1])
    starts = [first + copy * STEP for copy in range(COPIES)]
    calls = ";".join(f"r(d[{copy}])" for copy in range(COPIES))
    key = COPIES * STEP
    entry = f"\n__d(function(g,r,i,a,m,e,d){{{calls}}},{key},{starts});\n__r({key});"
    return b"".join(map(renumbered, range(COPIES))) + entry.encode()


def main():
    for path in map(Path, sys.argv[1:]):
        text = path.read_bytes()
        parsing, _ = seconds(lambda text=text: parse(text))
        reading, _ = seconds(lambda text=text: read(text))
        ratio = reading / parsing
        print(f"{path}: {len(text) / 1e6:.1f} MB, {reading:.2f} s, {ratio:.1f} times the parse")
    large = multiplied(text)
    longer, result = seconds(lambda: read(large), runs=1)
    print(f"{COPIES} times the last: {longer / reading:.1f} times as long", *result.unread)


if __name__ == "__main__":
    main()
