"""Measures the page classifier on the validation splits.

python -m benchmarks.pages DATA accuracy|sites-tuning|sites-aside|sites-unlisted|baselines|speed
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score
from sklearn.naive_bayes import ComplementNB, MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from policycheck.model.pages import CATEGORIES
from policycheck.pages import Classifier, Record
from training.pages.corpus import NEUTRAL, load

TEXT = ("title", "description")
VIEWS = [
    ("huffpost", ("title",)),
    ("huffpost", TEXT),
    ("huffpost", ("url", *TEXT)),
    ("ukcat", TEXT),
    ("ukcat", ("url", *TEXT)),
    ("dmoz-urls", ("url",)),
    ("huffpost", ("url",)),
    ("ukcat", ("url",)),
    ("fdroid", TEXT),
    ("fdroid", ("url", *TEXT)),
]
STOCK_SETS = {"huffpost": TEXT, "ukcat": TEXT, "dmoz-urls": ("url",)}
CHARACTERS = {"analyzer": "char_wb", "ngram_range": (3, 5)}


def records(rows: list[dict], fields: tuple[str, ...]) -> list[Record]:
    return [Record(*(row[f] if f in fields else "" for f in ("url", *TEXT))) for row in rows]


def joined(rows: list[dict], fields: tuple[str, ...]) -> list[str]:
    return [" ".join(row[field] for field in fields) for row in rows]


def accuracy(data: Path, classifier: Classifier) -> None:
    for name, fields in VIEWS:
        rows = load(data, name, "validation")
        if name == "fdroid":  # Nothing is trained on it, so both of its splits measure.
            rows = rows + load(data, name, "train")
        rows = [row for row in rows if row["url"] or fields != ("url",)]
        batches = list(classifier.batches(records(rows, fields)))
        found = np.concatenate([batch.categories for batch in batches])
        chance = np.concatenate([batch.probability for batch in batches])
        true = np.array([CATEGORIES.index(row["label"]) for row in rows])
        recalls = (f"{CATEGORIES[c]} {np.mean(found[true == c] == c):.2f}" for c in set(true) - {0})
        bins = (chance * 9.999).astype(int)
        error = np.abs(np.bincount(bins, chance - (found == true))).sum() / len(rows)
        print(
            f"{name} ({', '.join(fields)}; {len(rows)}):",
            f"balanced accuracy {balanced_accuracy_score(true > 0, found > 0):.3f},",
            f"false alarms {np.mean(found[true == 0] > 0):.3f},",
            f"calibration error {error:.3f}; recall: {', '.join(recalls)}",
        )


def sites(name: str, _: Path, classifier: Classifier) -> None:
    lines = Path(__file__).with_name("addresses.tsv").read_text().splitlines()[2:]
    rows = [row for row in (line.split("\t") for line in lines) if row[2] == name]
    found = classifier.classify_many([Record(row[0]) for row in rows])
    wrong = [(row, one) for row, one in zip(rows, found, strict=True) if one.category != row[1]]
    print(f"Addresses of well-known sites: {len(rows) - len(wrong)} of {len(rows)} right")
    for (url, label, _), one in wrong:
        print(f"  {url}: {one.category} ({', '.join(one.words)}), not {label}")


def baselines(data: Path, _: Classifier) -> None:
    """Stock models on TF-IDF, each trained on the one set that it is measured on."""
    for name, fields in STOCK_SETS.items():
        train, validation = load(data, name, "train"), load(data, name, "validation")
        options = CHARACTERS if fields == ("url",) else {"ngram_range": (1, 2)}
        vectorizer = TfidfVectorizer(sublinear_tf=True, min_df=2, **options)
        known = vectorizer.fit_transform(joined(train, fields))
        new = vectorizer.transform(joined(validation, fields))
        for model in (
            MultinomialNB(alpha=0.1, fit_prior=False),
            ComplementNB(alpha=0.3),
            LogisticRegression(C=3, class_weight="balanced", solver="liblinear"),
            LinearSVC(C=0.3, class_weight="balanced"),
        ):
            model.fit(known, [row["label"] != NEUTRAL for row in train])
            true = [row["label"] != NEUTRAL for row in validation]
            score = balanced_accuracy_score(true, model.predict(new))
            print(f"{name}: {type(model).__name__} {score:.3f}")


def speed(data: Path, classifier: Classifier) -> None:
    """CPU time for each page's category, without loading."""
    for name, fields in STOCK_SETS.items():
        rows = load(data, name, "train")[::5]
        pages = (load(data, name, "validation") * 100)[:40_000]
        ours = _seconds(partial(_drain, classifier, records(pages, fields)))
        print(f"{name}: {len(pages) / ours:,.0f} pages a second")
        kinds = {"words": {}, "words and pairs": {"ngram_range": (1, 2)}}
        for kind, options in (
            kinds | ({"characters": CHARACTERS} if "url" in fields else {})
        ).items():
            stock = make_pipeline(TfidfVectorizer(**options), LinearSVC())
            stock.fit(joined(rows, fields), [row["label"] for row in rows])
            theirs = _seconds(partial(stock.predict, joined(pages, fields)))
            print(f"  {theirs / ours:.1f} times as fast as TF-IDF on {kind}")


def _drain(classifier: Classifier, pages: list[Record]) -> list[np.ndarray]:
    return [batch.categories for batch in classifier.batches(pages)]


def _seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    measures = {measure.__name__: measure for measure in (accuracy, baselines, speed)}
    measures |= {f"sites-{name}": partial(sites, name) for name in ("tuning", "aside", "unlisted")}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--model", type=Path)
    args = parser.parse_args()
    measures[args.measure](args.data, Classifier(args.model))


if __name__ == "__main__":
    main()
