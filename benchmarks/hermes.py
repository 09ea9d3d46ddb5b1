"""Compare React Native bundles as text and as Hermes bytecode: their flows, and their time.

python benchmarks/hermes.py BUNDLE... --hermesc PROGRAM... --keep FOLDER [--scale]

Each BUNDLE is Metro's text. It is compiled by each PROGRAM into FOLDER, unless it is there already.
Times are CPU seconds, the best of three, with the rules loaded. `--scale` also times a bundle of
ten copies, each with modules of its own and all of them run.
"""

import argparse
import hashlib
import subprocess
from functools import partial
from pathlib import Path

from script_speed import COPIES, multiplied, read, seconds

from policycheck.flows.script.javascript.syntax import parse


def results(data):
    result = read(data)
    flows = {(f.data_type, f.evidence, f.channel, f.host, f.recipient) for f in result.flows}
    return flows | {gap.id for gap in result.gaps} | {*result.started, *result.unread}


def compiled(text, hermesc, folder):
    source = folder / f"{hashlib.sha256(text).hexdigest()[:12]}.js"
    out = source.with_suffix(f".{hermesc.name}")
    if not out.exists():
        source.write_bytes(text)
        subprocess.run([hermesc, "-O", "-w", "-emit-binary", "-out", out, source], check=True)
    return out.read_bytes()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundles", type=Path, nargs="+")
    parser.add_argument("--hermesc", type=Path, nargs="+", required=True)
    parser.add_argument("--keep", type=Path, required=True)
    parser.add_argument("--scale", action="store_true")
    args = parser.parse_args()
    for path in args.bundles:
        text = path.read_bytes()
        expected, (parsing, _) = results(text), seconds(partial(parse, text))
        print(
            f"{path}: {len(text) / 1e6:.1f} MB, {len(expected)} results, parsed in {parsing:.2f} s"
        )
        for hermesc in args.hermesc:
            data = compiled(text, hermesc, args.keep)
            taken, found = seconds(partial(results, data))
            print(f"  {hermesc.name}: {taken:.2f} s, {taken / parsing:.1f} times the parse")
            for word, differing in (("missing", expected - found), ("added", found - expected)):
                for result in sorted(differing, key=str):
                    print(f"    {word}: {result}")
            if args.scale:
                large = compiled(multiplied(text), hermesc, args.keep)
                longer, again = seconds(partial(results, large), runs=1)
                ratio, is_same = longer / taken, again == found
                print(f"    {COPIES} copies: {ratio:.1f} times as long; same results: {is_same}")


if __name__ == "__main__":
    main()
