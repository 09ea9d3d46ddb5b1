"""Writes the network as int8 ONNX, and reads it back to train it further."""

import json
import os
import tempfile
from pathlib import Path

import numpy as np
import onnx
import torch
from huggingface_hub import hf_hub_download

from policycheck.policy.extract.encoder.pairs import FEATURES
from policycheck.policy.extract.encoder.windows import MARKS
from training.reader.batches import VALUES
from training.reader.network import BASE, LINK, NEARNESS, Encoder, Linker


def export(encoder: Encoder, linker: Linker, folder: Path) -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from onnxruntime.quantization import QuantType, quantize_dynamic

    def write(module: torch.nn.Module, path: Path, inputs: dict, outputs: list[str]) -> None:
        names = {"input_names": list(inputs), "output_names": outputs}
        axes = {name: {0: "rows"} for name in (*inputs, *outputs)}
        torch.onnx.export(
            module, tuple(inputs.values()), path, **names, dynamic_axes=axes, dynamo=False
        )

    vectors = {name: torch.zeros(2, 4 * LINK) for name in ("ours", "theirs")}
    write(
        linker, folder / "linker.onnx", vectors | {"features": torch.zeros(2, FEATURES)}, ["links"]
    )
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch) / "encoder.onnx"
        inputs = {"pieces": torch.zeros(9, dtype=torch.long), "marks": torch.zeros(9, len(MARKS))}
        write(encoder, full, inputs, ["sorts", "outputs", "values", "vectors"])
        # Seven-bit weights cannot overflow, so processors with and without VNNI agree.
        options = {"per_channel": True, "reduce_range": True, "weight_type": QuantType.QInt8}
        quantize_dynamic(full, folder / "encoder.onnx", **options)
    tokenizer = json.loads(Path(hf_hub_download(BASE, "tokenizer.json")).read_text())
    tokenizer |= {"padding": None, "truncation": None}
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer) + "\n")
    (folder / "values.json").write_text(json.dumps(VALUES, indent=0) + "\n")


def resume(encoder: Encoder, linker: Linker, folder: Path) -> None:
    """Take the weights that `export` wrote. The rules may have gained types since."""
    found = _arrays(folder / "encoder.onnx")
    del found["words.weight"]  # They are never trained, and the base has them unrounded.
    folded = [found.pop(name) for name in list(found) if name.startswith("onnx::Mul")]
    found |= {f"layers.{n}.nearness": product / NEARNESS for n, product in enumerate(folded)}
    known = json.loads((folder / "values.json").read_text())
    state = encoder.state_dict()
    for name in ("heads.2.weight", "heads.2.bias"):
        rows = dict(zip(known, found[name], strict=True))
        found[name] = torch.stack([rows.get(v, state[name][n]) for n, v in enumerate(VALUES)])
    encoder.load_state_dict(found | {"words.weight": state["words.weight"]})
    linker.load_state_dict(_arrays(folder / "linker.onnx"))


def _arrays(path: Path) -> dict[str, torch.Tensor]:
    """A model's weights as floats, by PyTorch's names."""
    stored = {
        tensor.name: torch.from_numpy(onnx.numpy_helper.to_array(tensor).astype(np.float32))
        for tensor in onnx.load(path).graph.initializer
    }
    for name in [name.removesuffix("_quantized") for name in stored if name.endswith("_quantized")]:
        steps, zero, scale = (
            stored.pop(f"{name}_{x}") for x in ("quantized", "zero_point", "scale")
        )
        plain, values = name.removesuffix("_Transposed"), (steps - zero) * scale
        stored[plain] = values if plain == name else values.T
    return stored
