"""Fits the shipped page classifier.

    python -m training.pages.fit DATA VECTORS.npz [-o pages.npz]

Both models are logistic regressions, the one for text over pairs of category and genre. A word's
weight is the sum of a part of its own and a linear function of its encoder vector, so words that
no example holds get the weight of like words. Only the sum is stored.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression

from policycheck.catalog import load_catalog
from policycheck.linear import FeatureSpec, LinearModel, Vocabulary
from policycheck.linear.fit import learn_vocabulary, matrix
from policycheck.model.pages import LEARNT
from policycheck.pages.addresses import Dictionary, split_addresses
from policycheck.pages.classifier import by_category, softmax
from policycheck.pages.inputs import ANCHOR, Inputs, Record
from policycheck.pages.training.calibration import calibrated
from policycheck.pages.weights import SHIPPED, URL_FEATURES, Weights
from training.pages import corpus, words
from training.pages.corpus import Example

INPUTS = load_catalog().view(Inputs)
ONE_HOT = dict(zip(LEARNT, np.eye(len(LEARNT), dtype=np.float32), strict=True))


@dataclass(frozen=True)
class Recipe:
    """Chosen on the validation splits."""

    features: FeatureSpec
    limit: int
    """So many of the commonest features are kept, beside the encoder's words."""
    own: float
    """The spread of the prior on a feature's own part of its weight."""
    shared: float
    """And on the part that comes from the encoder."""
    anchor: float
    taught: float
    """The teacher's share of a label."""
    gains: tuple[float, ...]


TEXT = Recipe(FeatureSpec(words=2), 50_000, 1.2, 0.32, 4, 0.5, (1, 3.05, 3.3, 1.8, 3.3, 3.2))
URL = Recipe(URL_FEATURES, 50_000, 2.0, 0.9, 7, 0.5, (1, 8, 3, 2.5, 3, 3))
SAME_CATEGORY = 0.3
"""How alike a word's weights for one category are expected to be in different genres."""
SAME_GENRE = 0.6
LEANING = 0.5
SENSITIVE_WEIGHT = 2
DIMENSIONS = 256


class Encoded:
    """What `encode.py` wrote."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as saved:
            self.by_text = dict(zip(str(saved["texts"]).split("\n"), saved["vectors"], strict=True))
            self.common = set(str(saved["common"]).split())
        self.words = [text for text in self.by_text if corpus.WORD.fullmatch(text)]
        vectors = self.of(self.words)
        vectors -= vectors.mean(axis=0)
        self.word_vectors = vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -DIMENSIONS:].copy()

    def of(self, texts: list[str]) -> np.ndarray:
        return np.array([self.by_text[text] for text in texts], np.float32)


def teach(data: Path, encoded: Encoded) -> dict[str, np.ndarray]:
    """Score each text by its sentence vector. That softens labels that its words don't explain."""
    scores = {}
    for name in ("huffpost", "ukcat"):
        rows = corpus.load(data, name, "train")
        classes = np.array([LEARNT.index(row["label"]) for row in rows])
        teacher = LogisticRegression(C=3, max_iter=300)
        teacher.fit(encoded.of(list(map(corpus.teacher_text, rows))), classes)
        texts = list(map(corpus.teacher_text, corpus.load(data, name, "train", mixed=True)))
        chances = teacher.predict_proba(encoded.of(texts)) @ np.eye(6)[teacher.classes_]
        scores.update(zip(texts, chances, strict=True))
    return scores


def targets(examples: list[Example], taught: dict[str, np.ndarray], share: float) -> np.ndarray:
    """Return examples by categories: each one's weight, spread over its categories."""
    rows = []
    for _, label, weight, text, _ in examples:
        target = taught[text] if label is None else ONE_HOT[label]
        rows.append(weight * (target * (1 - share) + taught[text] * share if text else target))
    return np.array(rows, np.float32)


def vocabulary(texts: list[str], recipe: Recipe, encoded: list[str]) -> Vocabulary:
    seen = learn_vocabulary(texts, recipe.features, min_texts=4, limit=recipe.limit)
    keys = np.union1d(seen.keys, words.keys(encoded))
    idf = np.full(len(keys), np.inf, np.float32)
    idf[np.searchsorted(keys, seen.keys)] = seen.idf
    idf = np.minimum(idf, 9)  # Rare words would otherwise drown the well-known ones.
    idf[np.searchsorted(keys, words.keys([ANCHOR]))] = recipe.anchor
    return Vocabulary(recipe.features, keys, idf)


def mixing(genres: int) -> np.ndarray:
    """Turns independent values into weights that are alike across genres and within each."""
    category, genre = np.tile(range(6), genres), np.repeat(range(genres), 6)
    prior = (
        np.eye(6 * genres) * (1 - SAME_CATEGORY) + (category == category[:, None]) * SAME_CATEGORY
    )
    prior += (genre == genre[:, None]) * SAME_GENRE
    return np.linalg.cholesky(prior).T.astype(np.float32)


def leaning(features: sparse.csr_matrix, wanted: np.ndarray) -> np.ndarray:
    """How far each feature's own counts lean to some category, as Naive Bayes sees it.

    It scales the prior, so that telling words can get large weights and the rest stay near zero.
    """
    by_category = wanted.reshape(len(wanted), -1, 6).sum(axis=1)
    counts, usual = (features > 0).T @ by_category, by_category.sum(0) / by_category.sum()
    shares = (counts + 8 * usual) / (counts.sum(axis=1, keepdims=True) + 8)
    distance = np.sqrt(np.abs((shares * np.log(shares / usual)).sum(axis=1))) + 0.15
    return (distance / np.average(distance, weights=counts.sum(axis=1)))[:, None] ** LEANING


def fit(
    texts: list[str], wanted: np.ndarray, recipe: Recipe, encoded: Encoded, kept: np.ndarray
) -> LinearModel:
    """`wanted` is texts by labels. `kept` says which of the encoder's words get a weight."""
    chosen = [word for word, keep in zip(encoded.words, kept, strict=True) if keep]
    known = vocabulary(texts, recipe, chosen)
    features = sparse.csr_matrix(matrix(known, texts), dtype=np.float32)
    places = np.searchsorted(known.keys, words.keys(chosen))
    vectors, size = encoded.word_vectors[kept] * recipe.shared, len(known.keys)
    width = wanted.shape[1]
    wanted = wanted * np.resize(np.float32([1] + [SENSITIVE_WEIGHT] * 5), width)
    own = (recipe.own * leaning(features, wanted)).astype(np.float32)
    totals, mix = wanted.sum(axis=1, keepdims=True), mixing(width // 6)

    def unpack(flat: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        values = flat.astype(np.float32).reshape(-1, width)
        weights = values[:size] * own
        weights[places] += vectors @ values[size:-1]
        return weights @ mix, values[-1] / 2

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights, bias = unpack(flat)
        chances = log_softmax(features @ weights + bias, axis=1)
        errors = np.exp(chances) * totals - wanted
        slopes = features.T @ errors @ mix.T
        gradient = np.vstack([slopes * own, vectors.T @ slopes[places], errors.sum(0) / 2])
        return flat @ flat / 2 - (chances * wanted).sum(dtype=float), gradient.ravel() + flat

    start = np.zeros((size + DIMENSIONS + 1) * width)
    found = minimize(
        loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 120, "maxcor": 4}
    )
    by_genre = tuple(f"{category}/{genre}" for genre in corpus.GENRES for category in LEARNT)
    return LinearModel(known, LEARNT if width == 6 else by_genre, *unpack(found.x))


def fit_text(data: Path, encoded: Encoded, taught: dict, recipe: Recipe = TEXT) -> LinearModel:
    examples = list(corpus.text_examples(data))
    texts = INPUTS.texts([example.record for example in examples])
    wanted, genres = targets(examples, taught, recipe.taught), np.array([e.genre for e in examples])
    wanted = np.hstack([wanted * (genres == genre)[:, None] for genre in corpus.GENRES])
    in_texts, in_urls = words.counts(data)
    kept = [in_texts[w] > 0 or in_urls[w] > 2 or w in encoded.common for w in encoded.words]
    model = fit(texts, wanted, recipe, encoded, np.array(kept))
    # Headlines without their descriptions, whose presence gives the label away.
    rows = corpus.load(data, "huffpost", "validation") + corpus.load(data, "ukcat", "validation")
    records = [Record("", r["title"], "" if "huff" in r["url"] else r["description"]) for r in rows]
    return calibrated(model, model.scores(INPUTS.texts(records)), _classes(rows))


def fit_url(
    data: Path,
    encoded: Encoded,
    taught: dict,
    text: LinearModel,
    dictionary: Dictionary,
    recipe: Recipe = URL,
) -> LinearModel:
    def split(records: list[Record]) -> list[str]:
        return split_addresses(INPUTS.urls(records), dictionary)

    examples = list(corpus.url_examples(data))
    texts = split([example.record for example in examples])
    wanted = targets(examples, taught, recipe.taught)
    # The directory's mixed "Society" branch holds real addresses of the other four categories.
    # The text model labels those that it is sure of.
    rows = corpus.load(data, "dmoz-urls", "train", mixed=True)
    society = split([Record(row["url"]) for row in rows if row["categories"] == ["Society"]])
    chances = softmax(by_category(text.scores(society)))
    sure = np.flatnonzero(chances[:, 2:].max(axis=1) > 0.6)
    texts += [society[row] for row in sure]
    kept = np.isin(words.keys(encoded.words), dictionary.keys)
    model = fit(texts, np.vstack([wanted, chances[sure] / 2]), recipe, encoded, kept)
    rows = corpus.load(data, "dmoz-urls", "validation")
    return calibrated(model, model.scores(split([Record(r["url"]) for r in rows])), _classes(rows))


def _classes(rows: list[dict[str, str]]) -> np.ndarray:
    return np.array([LEARNT.index(row["label"]) for row in rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("vectors", type=Path)
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED)
    args = parser.parse_args()
    encoded = Encoded(args.vectors)
    taught = teach(args.data, encoded)
    dictionary = words.dictionary(args.data, encoded.words, encoded.common)
    text = fit_text(args.data, encoded, taught)
    url = fit_url(args.data, encoded, taught, text, dictionary)
    Weights(text, url, dictionary, np.float32(TEXT.gains), np.float32(URL.gains)).save(args.output)


if __name__ == "__main__":
    main()
