"""Trains the reader's encoder on a CPU, and writes it as int8 ONNX.

python -m training.reader.fit POLICIES
"""

import argparse
import time
from pathlib import Path

import torch
from torch.nn import functional

from benchmarks.verdicts import texts
from policycheck.policy.extract.claims import OUTPUTS
from policycheck.policy.extract.encoder.windows import WEIGHTS
from training.reader import corpus
from training.reader.batches import VALUES, Batches, tensors
from training.reader.network import Encoder, Linker
from training.reader.weights import export, resume

_RATE = 2e-4
_NEW_RATE = 1.5e-3
_WARM_UP = 0.06
_WEIGHTS = torch.tensor([2.0 if output in "nxpeRyga" else 1.0 for output in OUTPUTS])
"""The codes that limit a statement are rare, and missing one spoils many verdicts."""


def loss(encoder: Encoder, linker: Linker, batch: dict) -> torch.Tensor:
    """The losses of mentions found, codes, types and links."""
    with torch.autocast("cpu", torch.bfloat16):
        sorts, *scores = encoder(*batch["inputs"])
    outputs, values, vectors = (batch["pooling"] @ score.float() for score in scores)
    ours, theirs = batch["ends"].T
    links = linker(vectors[ours], vectors[theirs], batch["features"])
    binary, exclusive = functional.binary_cross_entropy_with_logits, functional.cross_entropy
    parts = [
        exclusive(sorts.float(), batch["sorts"], reduction="sum") * 0.3,
        binary(outputs, batch["outputs"], reduction="sum", pos_weight=_WEIGHTS),
        exclusive(values, batch["values"], reduction="sum") * 0.3,
        binary(links, batch["relations"], reduction="sum") * 0.5,
    ]
    return torch.stack(parts) / 100


def fit(encoder: Encoder, linker: Linker, batches: Batches, given: argparse.Namespace) -> None:
    new = [*encoder.heads.parameters(), *linker.parameters()]
    new += (layer.nearness for layer in encoder.layers)
    body = [p for p in encoder.parameters() if p.requires_grad and all(p is not q for q in new)]
    optimizer = torch.optim.AdamW([{"params": body}, {"params": new}], fused=True)
    for epoch in range(given.epochs):
        steps, total = batches.epoch(), torch.zeros(4)
        for step, batch in enumerate(steps):
            done = (epoch + (step + 1) / len(steps)) / given.epochs
            for group, rate in zip(optimizer.param_groups, (_RATE, _NEW_RATE), strict=True):
                group["lr"] = given.pace * rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
            parts = loss(encoder, linker, tensors(batch))
            optimizer.zero_grad()
            parts.sum().backward()
            torch.nn.utils.clip_grad_norm_([*body, *new], 1.0)
            optimizer.step()
            total += parts.detach()
        mean = [round(part, 3) for part in (total / len(steps)).tolist()]
        print(f"epoch {epoch + 1}: losses {mean}, {time.process_time():.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policies", type=Path, help="a folder that holds the labelled policies")
    parser.add_argument("--epochs", type=int, default=16)
    parser.add_argument("--pace", type=float, default=1, help="a factor on the learning rates")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--resume", type=Path, help="go on from the weights in this folder")
    given = parser.parse_args()
    torch.manual_seed(given.seed)
    torch.set_num_threads(given.threads)
    labelled = [*corpus.policies(texts(given.policies)), *corpus.examples()]
    labelled += [*corpus.cases()] * 2
    encoder, linker = Encoder(len(VALUES)), Linker()
    encoder.load_base()
    if given.resume is not None:
        resume(encoder, linker, given.resume)
        encoder.freeze_lower_half()
    batches = Batches([one for one in labelled if not one.aside], given.seed)
    fit(encoder, linker, batches, given)
    export(encoder.eval(), linker.eval(), given.out)


if __name__ == "__main__":
    main()
