"""Reads the labelled sentences that the sentence classifier is trained and measured on."""

import csv
import gzip
import json
import re
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml

from policycheck.model.explanation import CATEGORIES, TOPICS

LABELS = Path(__file__).parent / "labels"
APPSI_CATEGORIES = {
    "First Party Collection Information": "collection",
    "Usage": "use",
    "Third Party Sharing/ Disclosure": "sharing",
    "Edit/Control": "control",
    "Data Retention": "retention",
    "Data Security": "security",
    "Specific Audiences": "audiences",
    "Policy Change": "changes",
    "Contact Information": "contact",
}

# Columns of the targets, and of the teacher's scores.
SENSITIVE = 0
CATEGORY_COLUMNS = slice(1, 1 + len(CATEGORIES))
TOPIC_COLUMNS = slice(CATEGORY_COLUMNS.stop, CATEGORY_COLUMNS.stop + len(TOPICS))
VAGUENESS = TOPIC_COLUMNS.stop


class Line(NamedTuple):
    """A sentence as the policy reader would give it."""

    text: str
    kind: str


class Examples(NamedTuple):
    """Distinct sentences, with the sum and the number of their labels in each column."""

    lines: list[Line]
    sums: np.ndarray
    counts: np.ndarray

    @property
    def aside(self) -> np.ndarray:
        """One sentence in ten, whose labels the teacher never sees."""
        return np.array([zlib.crc32(one.text.lower().encode()) % 10 == 0 for one in self.lines])

    def among(self, chosen: np.ndarray) -> "Examples":
        lines = [self.lines[row] for row in np.flatnonzero(chosen)]
        return Examples(lines, self.sums[chosen], self.counts[chosen])


def records(data: Path, name: str) -> list[dict[str, Any]]:
    """Read `policies/NAME.jsonl.gz` of the data folder."""
    with gzip.open(data / "policies" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def categories(record: dict[str, Any]) -> set[str]:
    return {APPSI_CATEGORIES[name] for name in record["labels"] if name in APPSI_CATEGORIES}


def model_labelled(data: Path, split: str) -> list[tuple[str, set[str], float]]:
    """Our labels: text, topics, and vagueness from 0 to 1."""
    rows = records(data, f"appsi139/important/{split}")
    result = []
    for name in [f"appsi-{split}.tsv", *(["written.tsv"] if split == "train" else [])]:
        with (LABELS / name).open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                text = row.get("text") or rows[int(row["row"])]["text"]
                result.append((text, set(row["topics"].split()), (int(row["vagueness"]) - 1) / 4))
    return result


def line(markdown: str) -> Line:
    """The corpora keep their sentences' Markdown."""
    heading = re.match(r"#|\*\*[^*]+\*\*$", markdown)
    kind = "heading" if heading else "item" if markdown.startswith("* ") else "paragraph"
    unlinked = re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", markdown)
    return Line(" ".join(re.sub(r"[*_#\\>|]+", "", unlinked).split()), kind)


def training_examples(data: Path) -> Examples:
    """Every training sentence. PrivacySpy's have no labels: only the teacher scores them."""
    labels: list[tuple[str, int | slice, object]] = []
    for record in records(data, "appsi139/important/train"):
        labels.append((record["text"], SENSITIVE, bool(record["labels"])))
    for record in records(data, "appsi139/topic/train"):
        found = categories(record)
        labels.append((record["text"], CATEGORY_COLUMNS, [name in found for name in CATEGORIES]))
    for text, topics, vagueness in model_labelled(data, "train"):
        labels.append((text, TOPIC_COLUMNS, [name in topics for name in TOPICS]))
        labels.append((text, VAGUENESS, vagueness))
    quoted = [
        sentence
        for record in records(data, "privacyspy/train")
        for sentence in re.split(r"(?<=[.!?])\s+|\n+", record["text"])
        if 4 <= len(sentence.split()) <= 60
    ]
    lines = sorted({line(text) for text in [*quoted, *(text for text, _, _ in labels)]})
    rows = {one: row for row, one in enumerate(lines)}
    sums, counts = np.zeros((2, len(lines), VAGUENESS + 1), np.float32)
    for text, columns, values in labels:
        sums[rows[line(text)], columns] += values
        counts[rows[line(text)], columns] += 1
    return Examples(lines, sums, counts)


def framed_terms() -> Examples:
    """Sentences made from `terms.yaml`. They are labelled for topics only."""
    lines, targets = [], []
    for topic, entry in yaml.safe_load((LABELS / "terms.yaml").read_bytes()).items():
        terms = entry["terms"].split(", ")
        # As many sentences without the topic as with it.
        for term in terms + entry["none"] * (len(terms) // len(entry["none"])):
            for frame in entry["frames"]:
                topics = {*frame["topics"], *([topic] if term in terms else [])}
                lines.append(Line(frame["text"].format(term), "paragraph"))
                targets.append([name in topics for name in TOPICS])
    sums, counts = np.zeros((2, len(lines), VAGUENESS + 1), np.float32)
    sums[:, TOPIC_COLUMNS], counts[:, TOPIC_COLUMNS] = targets, 1
    return Examples(lines, sums, counts)
