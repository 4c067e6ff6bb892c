"""Writes PyTorch's answers for NetworkOracleTest: expect_network.py FOLDER [--full].

The small shapes are the committed ones. --full uses the presets' own sizes, which are too large to commit.
"""

import json
import sys
from dataclasses import replace
from pathlib import Path

import torch
from network import SHAPES, Network, Shape, pinball
from safetensors.torch import save_file

STEPS, RATE, CLIP = 10, 1e-3, 0.25


def write(folder: Path, preset: str, shape: Shape, windows: int) -> None:
    torch.manual_seed(0)
    network = Network(replace(shape, dropout=0.0))
    with torch.no_grad():
        for name, parameter in network.named_parameters():
            if "norm" in name:  # ones and zeros would hide a mix-up
                parameter += 0.1 * torch.randn_like(parameter)
    inputs = (torch.randn(windows, shape.context, shape.channels) * 64).round() / 64
    actual, levels = torch.randn(windows, shape.targets), torch.tensor(shape.quantiles)

    def save(name: str, tensors: dict[str, torch.Tensor]) -> None:
        save_file({key: value.detach() for key, value in tensors.items()}, folder / f"{preset}-{name}.safetensors")

    save("weights", network.state_dict())
    outputs = network(inputs)
    loss = pinball(outputs, actual, levels)
    loss.backward()
    save("gradients", {name: parameter.grad for name, parameter in network.named_parameters()})

    groups = [
        {"params": [p for p in network.parameters() if p.dim() > 1], "weight_decay": 0.05},
        {"params": [p for p in network.parameters() if p.dim() == 1], "weight_decay": 0.0},
    ]
    optimizer = torch.optim.AdamW(groups, RATE)
    for _ in range(STEPS):
        optimizer.zero_grad()
        pinball(network(inputs), actual, levels).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), CLIP)
        optimizer.step()
    save("stepped", network.state_dict())

    sizes = {name: getattr(shape, name) for name in ("context", "patch", "width", "layers", "heads")}
    case = {
        "overrides": sizes | {"headWidth": shape.head_width, "dropout": 0, "clipNorm": CLIP},
        "steps": STEPS,
        "rate": RATE,
        "loss": loss.item(),
        "inputs": inputs.transpose(1, 2).flatten().tolist(),
        "actual": actual.flatten().tolist(),
        "outputs": outputs.flatten().tolist(),
    }
    (folder / f"{preset}.json").write_text(json.dumps(case, separators=(",", ":")) + "\n")


def main() -> None:
    folder, full = Path(sys.argv[1]), "--full" in sys.argv
    for preset, windows in (("helios", 60), ("nova", 3)):
        small = replace(SHAPES[preset], context=12, patch=4, width=8, layers=2, heads=2, head_width=12)
        write(folder, preset, SHAPES[preset] if full else small, windows if full else 5)


if __name__ == "__main__":
    main()
