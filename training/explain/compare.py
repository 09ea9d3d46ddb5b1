"""Compares SVM, Naive Bayes, k-nearest neighbours and logistic regression on sensitive sentences.

    python -m training.explain.compare DATA

Five-fold cross-validation on APPSI-139's training rows, with word 1- and 2-grams, so that "not
share" differs from "share". Copies of one sentence stay in one fold.
"""

import argparse
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve
from sklearn.model_selection import GroupKFold
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import LinearSVC

from policycheck.linear.fit import learn_vocabulary
from training.explain import corpus
from training.explain.features import SPEC, features

ESTIMATORS = {
    "Linear SVM": LinearSVC(C=0.1, random_state=0),
    "Naive Bayes": MultinomialNB(alpha=0.3),
    "k-nearest neighbours": KNeighborsClassifier(45, weights="distance", metric="cosine"),
    "Logistic regression": LogisticRegression(C=1.5, solver="liblinear", random_state=0),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    records = corpus.records(parser.parse_args().data, "appsi139/important/train")
    lines = [corpus.line(record["text"]) for record in records]
    labels = np.array([bool(record["labels"]) for record in records])
    scores = {name: np.zeros(len(lines)) for name in ESTIMATORS}
    for train, test in GroupKFold(5).split(lines, groups=[line.text.lower() for line in lines]):
        rows = features(learn_vocabulary([lines[i].text for i in train], SPEC), lines)
        for name, estimator in ESTIMATORS.items():
            estimator.fit(rows[train], labels[train])
            if hasattr(estimator, "decision_function"):
                scores[name][test] = estimator.decision_function(rows[test])
            else:
                scores[name][test] = estimator.predict_proba(rows[test])[:, 1] - 0.5
    print(f"{'':22}{'F1':>6}{'F1 at the best threshold':>27}")
    for name, score in scores.items():
        plain = 2 * (labels & (score > 0)).sum() / (labels.sum() + (score > 0).sum())
        precision, recall, _ = precision_recall_curve(labels, score)
        best = (2 * precision * recall / np.maximum(precision + recall, 1e-9)).max()
        print(f"{name:22}{plain:6.3f}{best:27.3f}")


if __name__ == "__main__":
    main()
