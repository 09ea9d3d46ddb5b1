"""A small convolutional network over a sentence's words. It sees nine words at a time.

`training/explain/student.py` fits the same network with PyTorch.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from policycheck.linear import Words
from policycheck.linear.features import Floats, batches
from policycheck.linear.table import Indices, KeyTable

NEAR, FAR = 1, 3
"""How far apart the three words lie that the first and the second layer see."""
LAYERS = ("near", "far", "hidden", "out")


class Network:
    """`vectors` has a row for each of `known`, and a last one for all other words."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._known, self._vectors = KeyTable(arrays["known"]), arrays["vectors"]
        self._layers = {
            name: (arrays[name].astype(np.float32), arrays[f"{name}_bias"]) for name in LAYERS
        }

    def scores(self, texts: Sequence[str], shapes: Floats) -> Floats:
        """Return log odds: texts by labels."""
        pooled = np.concatenate([self._pooled(words) for words in batches(texts)])
        return self._apply("out", self._apply("hidden", np.hstack((pooled, shapes))).clip(0))

    def _pooled(self, words: Words) -> Floats:
        """The largest and the mean value of each unit over each text's words."""
        found, is_known = self._known.find(words.keys)
        states = self._vectors[np.where(is_known, found, -1)].astype(np.float32)
        states = self._apply("near", _windows(states, words.rows, NEAR)).clip(0)
        states += self._apply("far", _windows(states, words.rows, FAR)).clip(0)
        starts = np.flatnonzero(np.diff(words.rows, prepend=-1))
        rows = words.rows[starts]
        largest, mean = np.zeros((2, len(words.texts), states.shape[1]), np.float32)
        largest[rows] = np.maximum.reduceat(states, starts)
        mean[rows] = np.add.reduceat(states, starts) / words.counts[rows, None]
        return np.hstack((largest, mean))

    def _apply(self, layer: str, inputs: Floats) -> Floats:
        weights, bias = self._layers[layer]
        outputs: Floats = inputs @ weights + bias
        return outputs


def _windows(states: Floats, rows: Indices, step: int) -> Floats:
    """Each word's state between those of its neighbours, which are zero outside its text."""
    windows = np.zeros((len(states), 3, states.shape[1]), np.float32)
    pairs = np.flatnonzero(rows[:-step] == rows[step:])
    windows[pairs + step, 0], windows[:, 1] = states[pairs], states
    windows[pairs, 2] = states[pairs + step]
    return windows.reshape(len(states), 3 * states.shape[1])
