"""Compares the risk label's rules with classifiers, by cross-validation over PrivacySpy's services.

    python -m training.explain.compare_risk DATA

It pools the train and validation splits, so it writes no weights.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.svm import LinearSVC

from benchmarks.explain import QUESTIONS, level, read
from policycheck.catalog import load_catalog
from policycheck.catalog.text.explain import AspectRule, ExplainRules
from policycheck.linear import FeatureSpec, Words
from policycheck.linear.fit import learn_vocabulary, matrix
from policycheck.model.explanation import CATEGORIES
from policycheck.policy.explain.cues import SentencePicker
from policycheck.policy.explain.polarity import read_phrases
from policycheck.policy.report import PolicyReport
from training.explain import corpus

FOLDS = 10
RULE_SCALE = 0.2
"""Brings the rules' features to the size of a TF-IDF value."""
PRACTICE_SCALE = 0.4


class Answer(NamedTuple):
    """One rated quotation, as the rules see it."""

    service: str
    """Empty for a quotation that we wrote."""
    level: str
    ruled: str
    text: str
    """The aspect's sentences."""
    cues: list[bool]
    stated: dict[str, float]
    """What the reader found in it."""


def stated(report: PolicyReport) -> dict[str, float]:
    found = {}
    for p in report.practices:
        features = [
            (p.action, p.party, p.denied, p.recipient_form),
            ("basis", p.basis),
            ("choice", p.choice),
            (p.action, p.on_request),
            *((kind, p.recipient_form, p.denied) for kind in p.recipient_kinds),
            *((purpose, p.party) for purpose in p.purposes),
        ]
        found |= dict.fromkeys(map(str, features), 1.0)
    names = {p.recipient for p in report.practices if p.recipient_form == "name"}
    return found | {"names": np.log1p(len(names)), "length": np.log(len(report.sentences))}


def answer(rule: AspectRule, service: str, risk: str, text: str) -> Answer:
    report = read(text)
    texts = [sentence.text for sentence in report.sentences]
    if not texts:
        return Answer(service, risk, "", "", [False] * (len(rule.rate) + 3), {})
    typicality = np.zeros((len(texts), len(CATEGORIES)), np.float32)
    picker = SentencePicker(report, read_phrases(Words(texts), report, load_catalog()), typicality)
    about = picker.any_of(rule.find, rule.unless) & picker.statements
    ruled = next(aspect.risk for aspect in report.aspects if aspect.id == rule.id)
    cues = [(about & picker.matching(cue)).any() for cue in rule.rate]
    cues += [ruled == one for one in ("low", "medium", "high")]
    return Answer(service, risk, ruled, " ".join(np.array(texts)[about]), cues, stated(report))


def outcomes(answers: list[Answer]) -> Iterator[tuple[str, np.ndarray]]:
    """For each method and fold, which of the services' quotations it rates rightly."""
    services, levels, ruled, texts, cues, found = map(np.array, zip(*answers, strict=True))
    practices = np.hstack(
        (cues, DictVectorizer(sparse=False).fit_transform(found) * PRACTICE_SCALE)
    )
    real, written = np.flatnonzero(services != ""), np.flatnonzero(services == "")
    for train, test in GroupKFold(FOLDS).split(real, groups=services[real]):
        yield "Rules", ruled[real[test]] == levels[real[test]]
        for suffix, rows in (("", real[train]), (", with ours", np.r_[real[train], written])):
            vocabulary = learn_vocabulary(texts[rows].tolist(), FeatureSpec(words=2, stem=5))
            words = matrix(vocabulary, texts.tolist())
            both = sparse.hstack((words, cues * RULE_SCALE), "csr")
            for name, features, estimator in (
                ("SVM on words", words, LinearSVC(random_state=0)),
                ("SVM on words and rules", both, LinearSVC(random_state=0)),
                ("Logistic regression on rules", cues, LogisticRegression()),
                ("The same, with practices", practices, LogisticRegression()),
            ):
                rated = estimator.fit(features[rows], levels[rows]).predict(features[real[test]])
                yield name + suffix, rated == levels[real[test]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    rows = [r for s in ("train", "validation") for r in corpus.records(data, f"privacyspy/{s}")]
    written = yaml.safe_load((corpus.LABELS / "quotations.yaml").read_bytes())
    rules = load_catalog().view(ExplainRules).aspects
    results: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for question, aspect in QUESTIONS.items():
        rated = [
            (row["policy"], level(row), row["text"])
            for row in rows
            if row["labels"][0].startswith(f"{question}=") and row["text"].strip()
        ]
        rated += [("", risk, text) for risk, texts in written[aspect].items() for text in texts]
        for name, right in outcomes([answer(rules[aspect], *one) for one in rated]):
            results[name][aspect].extend(right)
    for name, aspects in results.items():
        each = ", ".join(f"{aspect} {np.mean(right):.2f}" for aspect, right in aspects.items())
        print(f"{name:40} {np.concatenate(list(aspects.values())).mean():.3f}  ({each})")


if __name__ == "__main__":
    main()
