"""Compare React Native bundles as text and as Hermes bytecode: their flows, and their time.

python benchmarks/hermes.py BUNDLE... --hermesc PROGRAM... --keep FOLDER [--scale]

Each BUNDLE is Metro's text. It is compiled by each PROGRAM into FOLDER, unless it is there already.
Times are CPU seconds, the best of three, with the rules loaded. `--scale` also times a bundle of
ten copies, each with modules of its own and all of them run.
"""

import argparse
import hashlib
import re
import subprocess
import time
from pathlib import Path

from policycheck.catalog import load_catalog
from policycheck.flows.script import finder
from policycheck.flows.script.javascript.syntax import parse
from policycheck.flows.script.tracing import trace
from policycheck.runtime.memory import collector_paused

COPIES, STEP = 10, 100_000
ENDING = re.compile(rb"\},(\d+),\[([\d,]*)\]\);")
ENTRY = re.compile(rb"\n__r\((\d+)\);")


@collector_paused()
def read(data):
    catalog = load_catalog()
    result = trace(finder.bundle("bundle", data, catalog), catalog)
    flows = {(f.data_type, f.evidence, f.channel, f.host, f.recipient) for f in result.flows}
    return flows | {gap.id for gap in result.gaps} | {*result.started, *result.unread}


def seconds(action, data):
    times = []
    for _ in range(3):
        start = time.process_time()
        action(data)
        times.append(time.process_time() - start)
    return min(times)


def compiled(text, hermesc, folder):
    source = folder / f"{hashlib.sha256(text).hexdigest()[:12]}.js"
    out = source.with_suffix(f".{hermesc.name}")
    if not out.exists():
        source.write_bytes(text)
        subprocess.run([hermesc, "-O", "-w", "-emit-binary", "-out", out, source], check=True)
    return out.read_bytes()


def enlarged(text):
    def copy(number):
        def moved(match):
            key, needs = (re.sub(rb"\d+", shift, part) for part in match.groups())
            return b"},%s,[%s]);" % (key, needs)

        def shift(match):
            return b"%d" % (int(match[0]) + number * STEP)

        return ENDING.sub(moved, ENTRY.sub(b"", text)[text.index(b"\n__d(") :])

    first = int(ENTRY.findall(text)[-1])
    needs = b",".join(b"%d" % (first + number * STEP) for number in range(COPIES))
    main = b"\n__d(function(g,r,i,a,m,e,d){d.forEach(k=>r(k))},%d,[%s]);\n__r(%d);"
    return b"".join(map(copy, range(COPIES))) + main % (COPIES * STEP, needs, COPIES * STEP)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundles", type=Path, nargs="+")
    parser.add_argument("--hermesc", type=Path, nargs="+", required=True)
    parser.add_argument("--keep", type=Path, required=True)
    parser.add_argument("--scale", action="store_true")
    args = parser.parse_args()
    for path in args.bundles:
        text = path.read_bytes()
        expected, parsing = read(text), seconds(parse, text)
        print(
            f"{path}: {len(text) / 1e6:.1f} MB, {len(expected)} results, parsed in {parsing:.2f} s"
        )
        for hermesc in args.hermesc:
            data = compiled(text, hermesc, args.keep)
            found, taken = read(data), seconds(read, data)
            print(f"  {hermesc.name}: {taken:.2f} s, {taken / parsing:.1f} times the parse")
            for word, results in (("missing", expected - found), ("added", found - expected)):
                for result in sorted(results, key=str):
                    print(f"    {word}: {result}")
            if args.scale:
                large = compiled(enlarged(text), hermesc, args.keep)
                ratio, is_same = seconds(read, large) / taken, read(large) == found
                print(f"    {COPIES} copies: {ratio:.1f} times as long; same results: {is_same}")


if __name__ == "__main__":
    main()
