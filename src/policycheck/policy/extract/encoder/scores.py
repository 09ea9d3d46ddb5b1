"""Runs the encoder over a policy's sentences, with ONNX Runtime."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from policycheck.policy.extract.claims import OUTPUTS
from policycheck.policy.extract.encoder.windows import WEIGHTS, Layout, Window
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention
from policycheck.runtime.threads import in_threads

Floats = NDArray[np.float32]

_FOUND = (1, 0.85, 0.6)
"""How sure the encoder must be of words that the vocabulary lacks, by their sort."""
_MAX_WORDS = 6


@dataclass(slots=True)
class Scores:
    """The encoder's view of one mention."""

    chances: dict[str, float]
    """By the names in `OUTPUTS`."""
    value: str
    """The likeliest data type or kind of recipient."""
    value_chance: float
    vector: Floats


class Encoder:
    """Get the shipped one with `load_encoder()`."""

    def __init__(self, folder: Path) -> None:
        # Its official builds report usage to their maker, unless this is set before they start.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        # Each window runs alone, on one thread, so that its result depends on nothing else.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._encoder, self._linker = (
            onnxruntime.InferenceSession(folder / name, options, ["CPUExecutionProvider"])
            for name in ("encoder.onnx", "linker.onnx")
        )
        self._values: list[str] = json.loads((folder / "values.json").read_text(encoding="utf-8"))

    def knows(self, value: str) -> bool:
        """Whether it was trained on this type or kind, which a user's own is not."""
        return value in self._values

    def score(self, lines: Sequence[Line]) -> dict[Mention, Scores]:
        """Score every mention, and those that the encoder finds. These are not added to `lines`."""
        scored = {}
        for window, (sorts, *heads) in in_threads(self._read, Layout().windows(lines)):
            for mention in _mentions(window, lines, _softmax(sorts)):
                words = ((mention.line, index) for index in range(mention.start, mention.end))
                if inside := [at for word in words for at in window.places.get(word, ())]:
                    outputs, values, vector = (head[inside].mean(0) for head in heads)
                    chances = dict(zip(OUTPUTS, _sigmoid(outputs).tolist(), strict=True))
                    best = int(values.argmax())
                    chance = float(_softmax(values)[best])
                    scored[mention] = Scores(chances, self._values[best], chance, vector)
        return scored

    def _read(self, window: Window) -> tuple[Window, list[Floats]]:
        pieces, marks = window.arrays()
        return window, self._encoder.run(None, {"pieces": pieces, "marks": marks})

    def link(self, ours: Floats, theirs: list[Floats], features: list[list[bool]]) -> Floats:
        """Return the chance of each relation between one mention and each of some others."""
        inputs = {
            "ours": np.tile(ours, (len(theirs), 1)),
            "theirs": np.array(theirs),
            "features": np.array(features, np.float32),
        }
        return _sigmoid(self._linker.run(None, inputs)[0])


@cache
def load_encoder() -> Encoder:
    return Encoder(WEIGHTS)


def _mentions(window: Window, lines: Sequence[Line], sorts: Floats) -> Iterator[Mention]:
    """The vocabulary's mentions in a window, then the runs of other words that seem to be one."""
    for number, keys in groupby(window.places, key=lambda key: key[0]):
        indices = [index for _, index in keys]
        known = lines[number].mentions_within(indices[0], indices[-1] + 1)
        yield from known
        taken = {index for mention in known for index in range(mention.start, mention.end)}
        taken |= lines[number].false_friends.intersection(indices)
        taken.update(*lines[number].places("we"))
        free = [
            0 if index in taken else _sort(sorts, window.places[number, index]) for index in indices
        ]
        start = indices[0]
        for sort, run in groupby(free):
            end = start + len(list(run))
            if sort and end - start <= _MAX_WORDS:
                yield Mention(number, start, end, "type" if sort == 1 else "name", known=False)
            start = end


def _sort(sorts: Floats, place: range) -> int:
    """1 for a word of data, 2 for one of a recipient, else 0."""
    if not place or sorts[place.start, 0] > 0.9:
        return 0
    chances = sorts[place.start : place.stop].mean(0)
    sort = int(chances.argmax())
    return sort if chances[sort] >= _FOUND[sort] else 0


def _sigmoid(scores: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(scores / 2)) / 2
    return chances


def _softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(-1, keepdims=True))
    chances: Floats = powers / powers.sum(-1, keepdims=True)
    return chances
