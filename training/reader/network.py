"""The encoder and its heads, in PyTorch."""

import re

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from policycheck.policy.extract.claims import OUTPUTS
from policycheck.policy.extract.encoder.pairs import FEATURES, RELATIONS
from policycheck.policy.extract.encoder.windows import MARKS

BASE = "sentence-transformers/all-MiniLM-L12-v2"
WIDTH, HEADS, LAYERS, LINK = 384, 12, 12, 96
_DROPOUT = 0.1
NEARNESS = 8
_BASE_NAMES = {
    "embeddings.word_embeddings": "words",
    "embeddings.position_embeddings": "positions",
    "embeddings.LayerNorm": "norm",
    "encoder.layer": "layers",
    "attention.self.": "",
    "attention.output.dense": "mix",
    "attention.output.LayerNorm": "mix_norm",
    "intermediate.dense": "up",
    "output.dense": "down",
    "output.LayerNorm": "down_norm",
}


class Layer(nn.Module):
    """A layer of BERT over windows laid end to end, which spares the padding."""

    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value, self.mix = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.up, self.down = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.nearness = nn.Parameter(torch.zeros(HEADS, 1, 1))
        """How much each head prefers a piece's own sentence."""
        self.mix_norm, self.down_norm = (nn.LayerNorm(WIDTH, eps=1e-12) for _ in range(2))

    def forward(self, x: Tensor, sizes: list[int] | None, together: list[Tensor]) -> Tensor:
        parts = [
            layer(x).view(-1, HEADS, WIDTH // HEADS).transpose(0, 1)
            for layer in (self.query, self.key, self.value)
        ]
        windows = zip(*(part.split(sizes, 1) for part in parts), strict=True) if sizes else [parts]
        biases = (NEARNESS * self.nearness * one for one in together)
        seen = torch.cat([_attend(*one, bias) for one, bias in zip(windows, biases, strict=True)])
        x = self.mix_norm(x + self._drop(self.mix(seen)))
        return self.down_norm(x + self._drop(self.down(functional.gelu(self.up(x)))))

    def _drop(self, x: Tensor) -> Tensor:
        """Dropout, with a mask cut from a fixed one: drawing anew is slow on a CPU."""
        if not self.training:
            return x
        start = int(torch.randint(len(_KEPT) - x.numel(), ()))
        return x * _KEPT[start : start + x.numel()].view_as(x)


def _attend(query: Tensor, key: Tensor, value: Tensor, bias: Tensor) -> Tensor:
    """Spelled out, since PyTorch's own attention is slow to differentiate on a CPU."""
    with torch.autocast("cpu", enabled=False):
        scores = (query.float() * (WIDTH // HEADS) ** -0.5) @ key.float().transpose(1, 2)
        return ((scores + bias).softmax(-1) @ value.float()).transpose(0, 1).reshape(-1, WIDTH)


_KEPT = torch.rand(2**23, generator=torch.Generator().manual_seed(0)) > _DROPOUT
_KEPT = (_KEPT / (1 - _DROPOUT)).bfloat16()


class Encoder(nn.Module):
    """Scores each piece. A mention's scores are the mean of those of its pieces."""

    def __init__(self, values: int) -> None:
        super().__init__()
        self.words = nn.Embedding(30522, WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(512, WIDTH)
        self.marks = nn.Linear(len(MARKS), WIDTH)
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.heads = nn.ModuleList(nn.Linear(WIDTH, n) for n in (3, len(OUTPUTS), values, 4 * LINK))

    def load_base(self) -> None:
        weights = {}
        for name, tensor in load_file(hf_hub_download(BASE, "model.safetensors")).items():
            for theirs, ours in _BASE_NAMES.items():
                name = name.replace(theirs, ours)
            weights[name] = tensor
        weights["marks.bias"] = weights["embeddings.token_type_embeddings.weight"][0]
        weights["marks.weight"] = torch.randn_like(self.marks.weight) * 0.003
        weights["heads.1.bias"] = torch.full((len(OUTPUTS),), -3.0)
        missing = self.load_state_dict(weights, strict=False).missing_keys
        assert all(re.match(r"heads|.*nearness", name) for name in missing), missing

    def freeze_lower_half(self) -> None:
        """Leave these layers as they are, which saves a third of the time."""
        for part in (self.positions, self.marks, self.norm, self.layers[: LAYERS // 2]):
            part.requires_grad_(False)

    def forward(
        self, pieces: Tensor, marks: Tensor, sizes: list[int] | None = None
    ) -> list[Tensor]:
        """Return each piece's sort of mention, codes, type or kind, and link vector."""
        places = torch.cat([torch.arange(size) for size in sizes or [pieces.shape[0]]])
        x = self.norm(self.words(pieces) + self.positions(places) + self.marks(marks))
        sentences = marks[:, MARKS.index("new sentence")].cumsum(0)
        parts = sentences.split(sizes) if sizes else [sentences]
        together = [(part[:, None] == part[None]).float() for part in parts]
        for layer in self.layers:
            x = layer(x, sizes, together)
        return [head(x) for head in self.heads]


class Linker(nn.Module):
    """Scores pairs of mentions, which may come from different windows."""

    def __init__(self) -> None:
        super().__init__()
        self.standing = nn.Linear(FEATURES, 2 * LINK)
        self.both = nn.Linear(3 * LINK, 2 * LINK)
        self.out = nn.Linear(2 * LINK + FEATURES, len(RELATIONS))

    def forward(self, ours: Tensor, theirs: Tensor, features: Tensor) -> Tensor:
        a, query, _, _ = ours.split(LINK, 1)
        _, _, b, key = theirs.split(LINK, 1)
        hidden = self.both(torch.cat([a, b, query * key], 1)) + 3 * self.standing(features)
        return self.out(torch.cat([functional.gelu(hidden), features], 1))
