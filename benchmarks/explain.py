"""Measures a policy's explanation through `policycheck.read_policy`.

    python -m benchmarks.explain DATA [MEASURE ...] [--split train] [--errors]

Each labelled row is saved as a file of its own, with no heading around it.
"""

import argparse
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from scipy.stats import spearmanr
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

import policycheck
from policycheck.catalog import load_catalog
from policycheck.catalog.text.explain import ExplainRules
from policycheck.config import Config
from policycheck.linear import FeatureSpec
from policycheck.linear.fit import fit_classes, learn_vocabulary
from policycheck.model.explanation import TOPICS
from policycheck.policy.explain import annotate
from policycheck.policy.report import PolicyReport
from training.explain import corpus

ROWS_A_FILE = 60
QUESTIONS = {
    "data-deletion": "deletion",
    "data-breaches": "breach",
    "revision-notify": "changes",
    "security": "security",
    "third-party-access": "sharing",
}
GDPR_ITEMS = {
    "Controller Name": "controller",
    "Controller Contact": "contact",
    "DPO Contact": "data-protection-officer",
    "Processing Purpose": "purposes",
    "Legal Basis for Processing": "legal-basis",
    "Legitimate Interests for Processing": "legitimate-interests",
    "Data Categories": "data-categories",
    "Source of Data": "sources",
    "Data Recipients": "recipients",
    "Third-country Transfers": "transfers",
    "Data Retention Period": "retention",
    "Right to Access": "access",
    "Right to Rectification": "rectification",
    "Right to Erasure": "erasure",
    "Right to Restrict": "restriction",
    "Right to Object": "objection",
    "Right to Portability": "portability",
    "Right to Withdraw Consent": "withdrawal",
    "Right to Lodge Complaint": "complaint",
    "Mandatory Data Disclosure": "obligation",
    "Automated Decision-Making": "automated-decisions",
}


def read(text: str, suffix: str = ".txt") -> PolicyReport:
    """A text that the reader refuses counts as one in which nothing was found."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"policy{suffix}")
        path.write_text(text, encoding="utf-8")
        try:
            return policycheck.read_policy(path, config=Config(cache=False))
        except policycheck.InputError:
            return PolicyReport()


def f1(pairs: Iterable[tuple[set[str], set[str]]]) -> str:
    """Micro-averaged over (found, expected) pairs."""
    both, found, expected = np.sum([(len(a & b), len(a), len(b)) for a, b in pairs], axis=0)
    return (
        f"F1 {2 * both / max(found + expected, 1):.3f}, precision {both / max(found, 1):.3f}, "
        f"recall {both / max(expected, 1):.3f}"
    )


def categories(args: argparse.Namespace) -> None:
    pairs = [
        ({c for s in read(row["text"]).sentences for c in s.categories}, corpus.categories(row))
        for row in corpus.records(args.data, f"appsi139/topic/{args.split}")
    ]
    print(f"Categories, {len(pairs)} rows: {f1(pairs)}")


def kept(args: argparse.Namespace) -> None:
    rows = corpus.records(args.data, f"appsi139/important/{args.split}")
    reports = [read(row["text"]) for row in rows]
    pairs = [
        ({"Important" for s in report.sentences if s.sensitive}, set(row["labels"]))
        for row, report in zip(rows, reports, strict=True)
    ]
    print(f"Sensitive sentences, {len(pairs)} rows: {f1(pairs)}")
    print(f"  refused by the reader: {sum(not report.sentences for report in reports)}")
    # Under headings, every practice makes its sentence sensitive.
    together = []
    for start in range(0, len(rows), ROWS_A_FILE):
        some = rows[start : start + ROWS_A_FILE]
        report = read("\n\n".join(row["text"] for row in some))
        lines = {sentence.line for sentence in report.sentences if sentence.sensitive}
        for number, row in enumerate(some):
            together.append(
                ({"Important"} if 2 * number + 1 in lines else set(), set(row["labels"]))
            )
    print(f"  {ROWS_A_FILE} rows a file: {f1(together)}")


def topics(args: argparse.Namespace) -> None:
    rows = corpus.model_labelled(args.data, args.split)
    pairs = [({t for s in read(text).sentences for t in s.topics}, want) for text, want, _ in rows]
    print(f"Topics, {len(rows)} model-labelled rows: {f1(pairs)}")
    for topic in TOPICS:
        print(f"  {topic:12} {f1((a & {topic}, b & {topic}) for a, b in pairs)}")


def vagueness(args: argparse.Namespace) -> None:
    rows = corpus.model_labelled(args.data, args.split)
    scores, hedges = [], []
    for text, _, _ in rows:
        report = read(text)
        scores.append(max((sentence.vagueness for sentence in report.sentences), default=0))
        marks = report.explanation.vague_words if report.explanation else ()
        hedges.append(sum(len(mark.spans) for mark in marks if mark.reason == "hedge"))
    ratings, hedged = np.array([rating for _, _, rating in rows]), np.array(hedges) > 0
    print(f"Vagueness, {len(rows)} model-labelled rows: {spearmanr(scores, ratings)[0]:.3f}")
    among = spearmanr(np.array(scores)[hedged], ratings[hedged])[0]
    print(f"  among the {hedged.sum()} with a hedge: {among:.3f}")
    print(f"  a count of hedges: {spearmanr(hedges, ratings)[0]:.3f}")


def level(row: dict[str, Any]) -> str:
    return "low" if row["percent"] >= 80 else "high" if row["percent"] < 30 else "medium"


def risk(args: argparse.Namespace) -> None:
    """Rate each question's own quotations, and then all of a service's quotations as one policy."""
    rows = corpus.records(args.data, f"privacyspy/{args.split}")
    quotations = defaultdict(list)
    for row in rows:
        quotations[row["policy"]].append(row["text"])
    whole = {name: read("\n\n".join(dict.fromkeys(texts))) for name, texts in quotations.items()}
    results = defaultdict(list)
    for row in rows:
        if not (aspect := QUESTIONS.get(row["labels"][0].partition("=")[0])):
            continue
        want = level(row)
        reports = {"a service's quotations together": whole[row["policy"]]}
        if row["text"].strip():
            reports["the question's own quotations"] = read(row["text"])
        for way, report in reports.items():
            found = next((one for one in report.aspects if one.id == aspect), None)
            results[way].append((aspect, want, found and found.risk))
            if args.errors and found and found.risk != want and "own" in way:
                quote = "" if found.sentence is None else report.sentences[found.sentence].text
                print(aspect, row["policy"], row["answer"], found.risk, quote[:260], sep=" | ")
    for way, outcomes in results.items():
        right = np.mean([want == got for _, want, got in outcomes])
        commonest = 0
        print(f"Risk, {way}, {len(outcomes)} answers: {right:.3f}")
        for aspect in QUESTIONS.values():
            own = [(want, got) for name, want, got in outcomes if name == aspect]
            commonest += max(Counter(want for want, _ in own).values())
            print(f"  {aspect:9} {np.mean([want == got for want, got in own]):.3f} of {len(own)}")
        print(f"  always the commonest level: {commonest / len(outcomes):.3f}")


def completeness(args: argparse.Namespace) -> None:
    """For each policy and item: is the item present?"""
    passages, expected = defaultdict(list), defaultdict(set)
    for row in corpus.records(args.data, f"gdpr200/{args.split}"):
        mark = {"headline": "## ", "list item": "- "}.get(row["kind"], "")
        passages[row["policy"]].append(mark + row["text"])
        expected[row["policy"]].update(GDPR_ITEMS[label] for label in row["labels"])
    pairs = []
    for name, texts in passages.items():
        explanation = read("\n\n".join(texts), ".md").explanation
        notices = explanation.notices if explanation else ()
        found = {n.id for n in notices if n.law == "GDPR" and n.sentence is not None}
        pairs.append((found, expected[name]))
    right = 1 - np.mean([len(a ^ b) for a, b in pairs]) / len(GDPR_ITEMS)
    print(f"GDPR items present, {len(pairs)} policies: {f1(pairs)}; {right:.3f} right")
    for item in GDPR_ITEMS.values():
        present = sum(item in b for _, b in pairs)
        print(f"  {item:24} {f1((a & {item}, b & {item}) for a, b in pairs)}; in {present}")


def speed(args: argparse.Namespace) -> None:
    """CPU time: the least of three runs."""

    def timed(work, *arguments) -> float:
        times = []
        for _ in range(3):
            start = time.process_time()
            work(*arguments)
            times.append(time.process_time() - start)
        return min(times)

    rows = corpus.records(args.data, "appsi139/important/train")
    texts, classes = [row["text"] for row in rows], [str(row["labels"]) for row in rows]
    ours = fit_classes(learn_vocabulary(texts, FeatureSpec(words=2)), texts, classes)
    stock = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), min_df=2), LinearSVC())
    ratio = timed(stock.fit(texts, classes).decision_function, texts) / timed(ours.scores, texts)
    print(f"Linear model: {ratio:.1f} times as fast as scikit-learn's TF-IDF pipeline")

    reports = []
    for path in sorted((args.data / "policies" / "raw").glob("*-*")):
        try:
            reports.append(policycheck.read_policy(path, config=Config(cache=False)))
        except policycheck.InputError:
            continue
    shorts = [report.explanation.short_version for report in reports if report.explanation]
    words, sentences = sum(s.full_words for s in shorts), sum(len(r.sentences) for r in reports)
    seconds = timed(lambda: [annotate(report, load_catalog()) for report in reports])
    print(f"Explaining {len(shorts)} real policies: {words / seconds:,.0f} words a second")
    print(f"  sentences saved: {1 - sum(len(s.sentences) for s in shorts) / sentences:.0%}")
    print(f"  words saved: {1 - sum(s.words for s in shorts) / words:.0%}")
    shares = [s.words / s.full_words for s in shorts if s.full_words >= 1000]
    within = f"{sum(share <= 0.35 for share in shares)} of {len(shares)}"
    print(f"  long policies within 35%: {within}; the most is {max(shares):.0%}")


MEASURES = {m.__name__: m for m in (categories, kept, topics, vagueness, risk, completeness, speed)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--split", default="validation")
    parser.add_argument("--errors", action="store_true", help="list the wrong risk levels")
    args = parser.parse_args()
    # A fault in the rules must stop the run, and not pass for a refused text.
    load_catalog().view(ExplainRules)
    for name in args.measures or MEASURES:
        MEASURES[name](args)


if __name__ == "__main__":
    main()
