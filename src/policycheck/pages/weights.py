"""The classifier's arrays, and their file."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from policycheck.errors import InputError
from policycheck.linear import FeatureSpec, LinearModel, Vocabulary
from policycheck.linear.features import Floats
from policycheck.model.pages import LEARNT
from policycheck.pages.addresses import Dictionary

SHIPPED = Path(__file__).with_name("pages.npz")
URL_FEATURES = FeatureSpec(words=1)


@dataclass(frozen=True, eq=False)
class Weights:
    """Two linear models, whose labels are `LEARNT`.

    The text model may have them several times over, as `health/news`: a word can mean one thing in
    a headline and another in an app, and the model weighs up the genre along with the category.
    """

    text: LinearModel
    url: LinearModel
    dictionary: Dictionary
    text_gains: Floats
    """What each category's probability is multiplied by to decide. Sensitive pages are rare, so
    the likeliest category alone would miss many."""
    url_gains: Floats

    def save(self, path: Path) -> None:
        extras: dict[str, NDArray[Any]] = {
            "url_keys": self.url.vocabulary.keys,
            "url_idf": self.url.vocabulary.idf,
            "url_weights": self.url.weights.astype(np.float16, order="C"),
            "url_bias": self.url.bias,
            "words": self.dictionary.keys,
            "costs": self.dictionary.costs,
            "gains": np.array([self.text_gains, self.url_gains], np.float32),
        }
        replace(self.text, extras=extras).save(path)

    @classmethod
    def load(cls, path: Path) -> "Weights":
        text = LinearModel.load(path)
        arrays, width = text.extras, len(LEARNT)
        features, words = (np.size(arrays.get(name, ())) for name in ("url_keys", "words"))
        shapes = {
            "url_keys": (features,),
            "url_idf": (features,),
            "url_weights": (features, width),
            "url_bias": (width,),
            "words": (words,),
            "costs": (words,),
            "gains": (2, width),
        }
        fits = all(name in arrays and arrays[name].shape == shapes[name] for name in shapes)
        names = tuple(label.partition("/")[0] for label in text.labels)
        if names != LEARNT * (len(names) // width) or not (fits and features and words):
            raise InputError(f"{path}: not a page classifier; `policycheck retrain` makes one")
        vocabulary = Vocabulary(URL_FEATURES, arrays["url_keys"], arrays["url_idf"])
        url = LinearModel(vocabulary, LEARNT, arrays["url_weights"], arrays["url_bias"])
        # Half-precision weights would be converted again for every word that is scored.
        text = replace(text, weights=text.weights.astype(np.float32), extras={})
        return cls(text, url, Dictionary(arrays["words"], arrays["costs"]), *arrays["gains"])


@cache
def shipped() -> Weights:
    return Weights.load(SHIPPED)
