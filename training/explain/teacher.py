"""Fine-tunes a pretrained encoder, and saves its scores for every training sentence.

    python -m training.explain.teacher DATA SCORES.npy

`fit.py` learns from these scores beside the labels. Needs torch.
"""

import argparse
from pathlib import Path

import numpy as np
import torch

from policycheck.policy.extract.encoder.windows import MARKS, pieces
from training.explain import corpus
from training.explain.steps import descend, like_lengths
from training.reader.network import Encoder

MAX_PIECES = 72
FROZEN_LAYERS = 4
OPENERS = {"heading": "# ", "item": "* ", "paragraph": ""}


class Teacher(torch.nn.Module):
    """The reader's network before any training on policies, with a sentence as its window."""

    def __init__(self, lines: list[corpus.Line], outputs: int) -> None:
        super().__init__()
        self.pieces = [
            (*pieces("[CLS]"), *pieces(OPENERS[kind] + text, MAX_PIECES), *pieces("[SEP]"))
            for text, kind in lines
        ]
        self.lengths = np.array([len(one) for one in self.pieces])
        self.encoder = Encoder(outputs)
        self.encoder.load_base()
        self.encoder.requires_grad_(False)
        self.encoder.heads = self.encoder.heads[2:3].requires_grad_()
        self.encoder.heads[0].bias.data[1:] = -1.5
        self.encoder.layers[FROZEN_LAYERS:].requires_grad_()

    def forward(self, rows: np.ndarray) -> torch.Tensor:
        joined = torch.tensor([piece for row in rows for piece in self.pieces[row]])
        sizes = self.lengths[rows].tolist()
        with torch.autocast("cpu", torch.bfloat16):
            (scores,) = self.encoder(joined, torch.zeros(len(joined), len(MARKS)), sizes)
        return torch.stack([part.mean(0) for part in scores.float().split(sizes)])


def teach(examples: corpus.Examples) -> np.ndarray:
    """See a sentence once, twice if it has categories, and four times if it has our labels."""
    torch.manual_seed(0)
    lines = examples.lines
    sums, counts = (array * ~examples.aside[:, None] for array in examples[1:])
    weights = np.sqrt(counts)
    weights[:, corpus.SENSITIVE] *= 1.5
    weights[:, corpus.TOPIC_COLUMNS.start :] *= 2
    has = counts > 0
    repeats = np.max([has[:, corpus.SENSITIVE], has[:, 1] * 2, has[:, corpus.VAGUENESS] * 4], 0)
    # In evaluation mode dropout is off, which so short a training does not need.
    teacher = Teacher(lines, sums.shape[1]).eval()
    batches = like_lengths(np.repeat(np.arange(len(lines)), repeats), teacher.lengths, 32, seed=0)
    rates = {teacher.encoder.layers[FROZEN_LAYERS:]: 1.5e-4, teacher.encoder.heads: 3e-3}
    descend(teacher, rates, batches, sums / np.maximum(counts, 1), weights)
    with torch.no_grad():
        rows = np.array_split(np.arange(len(lines)), len(lines) // 32)
        return torch.cat([teacher(some) for some in rows]).sigmoid().numpy()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("scores", type=Path)
    args = parser.parse_args()
    np.save(args.scores, teach(corpus.training_examples(args.data)))


if __name__ == "__main__":
    main()
