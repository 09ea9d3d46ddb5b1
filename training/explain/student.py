"""Fits the small network of `policycheck.policy.explain.classifier.network`. Needs torch."""

import numpy as np
import torch
from torch import Tensor, nn

from policycheck.linear import Words
from policycheck.policy.explain.classifier import NETWORK_SHARE, shapes
from policycheck.policy.explain.classifier.network import FAR, LAYERS, NEAR
from policycheck.policy.extract.encoder.windows import pieces
from training.explain import corpus
from training.explain.steps import descend, like_lengths
from training.reader.network import Encoder

WORD, WIDTH = 96, 160
EPOCHS = 10
MAX_WORDS = 100
FORGOTTEN = 0.08
"""The share of words that each step shows as unknown."""


class Student(nn.Module):
    def __init__(self, lines: list[corpus.Line], outputs: int) -> None:
        super().__init__()
        words = Words([line.text for line in lines])
        distinct, index = words.distinct()
        common = np.bincount(index) > 1
        self.known = np.unique(words.keys)[common]
        # After the known words come one row for the others, and one for padding.
        self.unknown = len(self.known)
        numbers = np.where(common, np.cumsum(common) - 1, self.unknown)[index]
        self.texts = [
            torch.tensor(one[:MAX_WORDS] if len(one) else [self.unknown])
            for one in np.split(numbers, np.cumsum(words.counts)[:-1])
        ]
        self.shapes = torch.tensor(shapes(words, [line.kind for line in lines]))
        start = torch.cat([_pretrained(np.array(distinct)[common]), torch.zeros(2, WORD)])
        self.vectors = nn.Embedding.from_pretrained(start, False, padding_idx=self.unknown + 1)
        inputs = (3 * WORD, 3 * WIDTH, 2 * WIDTH + self.shapes.shape[1], WIDTH)
        self.layers = nn.ModuleList(map(nn.Linear, inputs, (WIDTH, WIDTH, WIDTH, outputs)))

    def forward(self, rows: np.ndarray) -> Tensor:
        near, far, hidden, out = self.layers
        words = nn.utils.rnn.pad_sequence([self.texts[r] for r in rows], True, self.unknown + 1)
        present = words <= self.unknown
        words[present & (torch.rand(words.shape) < FORGOTTEN)] = self.unknown
        mask = present[..., None]
        with torch.autocast("cpu", torch.bfloat16):
            states = near(_windows(self.vectors(words), NEAR)).relu() * mask
            states = ((states + far(_windows(states, FAR)).relu()) * mask).float()
        pooled = (states.max(1)[0], states.sum(1) / mask.sum(1), self.shapes[rows])
        return out(hidden(torch.cat(pooled, 1)).relu())

    def arrays(self) -> dict[str, np.ndarray]:
        """The further labels only help in training."""
        found = {"known": self.known, "vectors": self.vectors.weight.data[:-1].half().numpy()}
        for name, layer in zip(LAYERS, self.layers, strict=True):
            kept = slice(len(NETWORK_SHARE) if name == "out" else None)
            found[name] = layer.weight.data[kept].T.half().numpy()
            found[f"{name}_bias"] = layer.bias.data[kept].numpy()
        return found


def _windows(states: Tensor, step: int) -> Tensor:
    padded = nn.functional.pad(states, (0, 0, step, step))
    return torch.cat((padded[:, : -2 * step], states, padded[:, 2 * step :]), 2)


def _pretrained(words: np.ndarray) -> Tensor:
    """The chief components of the teacher's vectors for the words' pieces."""
    base = Encoder(1)
    base.load_base()
    vectors = torch.stack([base.words.weight[list(pieces(word))].mean(0) for word in words])
    vectors = nn.functional.normalize(vectors - vectors.mean(0))
    vectors = vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh[:WORD].T
    return vectors / vectors.std() / 2


def fit(
    lines: list[corpus.Line], targets: np.ndarray, weights: np.ndarray
) -> dict[str, np.ndarray]:
    torch.manual_seed(0)
    student = Student(lines, targets.shape[1])
    rows, lengths = np.arange(len(lines)), np.array([len(text) for text in student.texts])
    batches = [batch for seed in range(EPOCHS) for batch in like_lengths(rows, lengths, 64, seed)]
    descend(student, {student.vectors: 5e-3, student.layers: 3e-3}, batches, targets, weights)
    return student.arrays()
