"""Joins the kept labels to their texts."""

import hashlib
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from policycheck.catalog import load_catalog
from policycheck.policy.documents import load_policy, parse
from policycheck.policy.extract.text.lines import Line, split
from policycheck.policy.extract.text.mentions import Mention
from tests.policy.extract.support import CASES, load_cases
from training.reader.answers import Label, mention_at
from training.reader.worksheet import LABELS, block_keys, stored, written

WRITTEN = Path(__file__).parent / "written"


@dataclass
class Labelled:
    """A policy or a written example. Its mentions stay as the vocabulary finds them."""

    name: str
    lines: list[Line]
    labels: dict[Mention, Label]
    aside: bool = False
    skipped: set[int] = field(default_factory=set)
    """Sentences that were not labelled."""


def policies(files: dict[str, Path], pattern: str = "?.jsonl") -> Iterator[Labelled]:
    for path in sorted(LABELS.glob(pattern)):
        for row in map(json.loads, path.read_text().splitlines()):
            if row["sha256"] in files:
                yield attach(row, split(load_policy([files[row["sha256"]]]), load_catalog()))
            else:
                print(f"missing: {row['source']}", file=sys.stderr)


def examples() -> Iterator[Labelled]:
    for path in sorted(WRITTEN.glob("*.txt")):
        for text, row in written(path):
            if not row["errors"]:
                yield attach(row, split(parse(text.encode(), row["name"]), load_catalog()))


def cases() -> Iterator[Labelled]:
    """The wording cases of the tests. One that was added or changed since has no labels."""
    rows = stored("cases")
    for path in sorted(CASES.glob("*.txt")):
        for case in load_cases(path):
            data = case.text.strip().encode()
            if row := rows.get(hashlib.sha256(data).hexdigest()):
                yield attach(row, split(parse(data, f"case.{case.suffix}"), load_catalog()))


def attach(row: dict, lines: list[Line]) -> Labelled:
    """Find each label's words. A block whose text has changed counts as not labelled."""
    keys = block_keys(lines)
    blocks: dict[str, list[Line]] = {}
    for line in lines:
        blocks.setdefault(keys[line.sentence.block], []).append(line)
    found: list[Label | None] = []
    labels: dict[Mention, Label] = {}
    for key, start, end, sort, value, codes, _ in row["labels"]:
        places = (mention_at(x, start, end, is_data=sort == "data") for x in blocks.get(key, ()))
        mention = next(filter(None, places), None)
        if mention is None or (mention.is_data != (sort == "data") and not value):
            found.append(None)
            continue
        label = labels.setdefault(mention, Label(mention))
        label.value = value or label.value
        label.codes |= set(codes)
        found.append(label)
    for label, (*_, links) in zip(found, row["labels"], strict=True):
        if label is not None:
            label.links |= {(kind, found[at].mention) for kind, at in links if found[at]}
    skipped = {line.index for key in row["skipped"] for line in blocks.get(key, ())}
    if any(key not in blocks for key, *_ in row["labels"]):
        known = {key for key, *_ in row["labels"]}
        skipped |= {line.index for key in blocks.keys() - known for line in blocks[key]}
    return Labelled(row["sha256"], lines, labels, row["aside"], skipped)
