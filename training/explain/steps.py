"""The training loop of the networks that classify sentences."""

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits


def like_lengths(rows: np.ndarray, lengths: np.ndarray, size: int, seed: int) -> list[np.ndarray]:
    """Shuffled batches, each of sentences of about one length."""
    random = np.random.default_rng(seed)
    ordered = rows[np.argsort(lengths[rows] + random.uniform(0, 8, len(rows)))]
    batches = np.array_split(ordered, len(rows) // size)
    return [batches[step] for step in random.permutation(len(batches))]


def descend(
    network: torch.nn.Module,
    rates: dict[torch.nn.Module, float],
    batches: list[np.ndarray],
    targets: np.ndarray,
    weights: np.ndarray,
) -> None:
    """Fit a network, which takes row numbers, to probabilities. `rates` are those of its parts."""
    optimizer = torch.optim.AdamW([{"params": part.parameters()} for part in rates], fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer,
        list(rates.values()),
        len(batches),
        pct_start=0.08,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    for rows in batches:
        wanted, weight = (torch.tensor(x[rows], dtype=torch.float32) for x in (targets, weights))
        binary_cross_entropy_with_logits(network(rows), wanted, weight).backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
