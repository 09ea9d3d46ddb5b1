"""A fitted linear model: scores, the words that decided them, and its file."""

import json
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from policycheck.errors import InputError
from policycheck.linear.features import FeatureSpec, Floats, Vocabulary, Words, batches

_FORMAT = 1


@dataclass(frozen=True, eq=False)
class LinearModel:
    """One weight for each feature and label."""

    vocabulary: Vocabulary
    labels: tuple[str, ...]
    weights: NDArray[np.floating[Any]]
    """Features by labels."""
    bias: Floats
    extras: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    """Further arrays that are stored with the model, such as thresholds."""

    def scores(self, texts: Sequence[str]) -> Floats:
        """Return texts by labels, as scikit-learn's `decision_function` would."""
        return np.concatenate([Scored(self, words).scores for words in batches(texts)])

    def explain(self, texts: Sequence[str] | Words) -> "Scored":
        """Score texts in one batch, and keep what is needed to name the deciding words."""
        return Scored(self, texts if isinstance(texts, Words) else Words(texts))

    def save(self, path: Path) -> None:
        """Write a NumPy archive of plain arrays, with weights at half precision."""
        header = {"format": _FORMAT, "labels": self.labels, "spec": asdict(self.vocabulary.spec)}
        arrays: dict[str, Any] = {
            "header": np.array(json.dumps(header)),
            "keys": self.vocabulary.keys,
            "idf": self.vocabulary.idf,
            "weights": self.weights.astype(np.float16, order="C"),
            "bias": self.bias,
            **{f"extra_{name}": array for name, array in self.extras.items()},
        }
        # Not compressed: inflating would take several times as long as the rest of loading.
        with path.open("wb") as file:
            np.savez(file, **arrays)

    @classmethod
    def load(cls, path: Path) -> "LinearModel":
        """Read what `save` wrote. Nothing in the file is ever run."""
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
                return cls._from_arrays(dict(archive))
        except OSError as error:
            raise InputError(f"{path}: {error.strerror or error}") from error
        except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, zlib.error) as error:
            raise InputError(f"{path}: not a model that this release can read") from error

    @classmethod
    def _from_arrays(cls, arrays: dict[str, NDArray[Any]]) -> "LinearModel":
        header = json.loads(str(arrays["header"]))
        spec = FeatureSpec(*(header["spec"][one.name] for one in fields(FeatureSpec)))
        labels, keys, idf = tuple(header["labels"]), arrays["keys"], arrays["idf"]
        weights, bias = arrays["weights"], arrays["bias"]
        fits = weights.shape == (len(keys), len(labels)) == (*idf.shape, *bias.shape)
        if header["format"] != _FORMAT or not fits or not len(keys):
            raise ValueError("unknown format")
        extras = {k.removeprefix("extra_"): v for k, v in arrays.items() if k.startswith("extra_")}
        return cls(Vocabulary(spec, keys, idf), labels, weights, bias, extras)


class Scored:
    """Some texts as one model sees them."""

    def __init__(self, model: LinearModel, words: Words) -> None:
        self.model, self.words = model, words
        self._entries = entries = model.vocabulary.entries(words)
        self.scores: Floats = np.tile(model.bias.astype(np.float32), (len(words.texts), 1))
        """Texts by labels."""
        starts = np.flatnonzero(np.diff(entries.rows, prepend=-1))
        terms = model.weights.take(entries.columns, axis=0) * entries.values[:, None]
        self.scores[entries.rows[starts]] += np.add.reduceat(terms, starts)

    @cached_property
    def _shares(self) -> tuple[NDArray[np.intp], NDArray[np.intp], Floats]:
        """Split each entry's value among the words that it comes from: word, column, value."""
        rows, columns, values, (cells, first_word, word_count) = self._entries
        entry = np.searchsorted(rows << 32 | columns, cells.astype(np.intp))
        share = values[entry] / np.bincount(entry, word_count)[entry]
        steps = np.arange(word_count.sum()) - np.repeat(
            word_count.cumsum() - word_count, word_count
        )
        word = np.repeat(first_word, word_count) + steps
        return word, np.repeat(columns[entry], word_count), np.repeat(share, word_count)

    def contributions(self, label: str) -> NDArray[np.float64]:
        """What each of `words` adds to the label's score. With the bias they sum to it."""
        word, columns, values = self._shares
        weights = self.model.weights[columns, self.model.labels.index(label)]
        return np.bincount(word, weights * values, len(self.words.rows)).astype(np.float64)

    def deciding_spans(
        self, label: str, limit: int = 5, skip: NDArray[np.bool_] | None = None
    ) -> list[list[tuple[int, int]]]:
        """For each text, the start and end of the words that speak most for the label.

        The strongest comes first, and words under a quarter of its strength are left out, as
        are those of `words` that `skip` flags.
        """
        strength, rows = self.contributions(label), self.words.rows
        if skip is not None:
            strength[skip] = 0
        best = np.zeros(len(self.words.counts))
        np.maximum.at(best, rows, strength)
        strong = np.flatnonzero((strength > 0) & (strength >= best[rows] / 4))
        order = strong[np.lexsort((-strength[strong], rows[strong]))]
        rank = np.arange(len(order)) - np.searchsorted(rows[order], rows[order])
        chosen = order[rank < limit]
        spans: list[list[tuple[int, int]]] = [[] for _ in best]
        for row, (start, end) in zip(
            rows[chosen].tolist(), self.words.spans[chosen].tolist(), strict=True
        ):
            spans[row].append((start, end))
        return spans
