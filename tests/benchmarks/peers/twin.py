"""A model that FuzzyScope exported, as eager PyTorch: the same layers, batch, loss and optimiser.

    twin.py step MODEL SAMPLES.npy --labels LABELS.npy --options JSON    prints the median time of a training step
    twin.py count MODEL SAMPLES.npy                                      prints the operations of a pass over the samples
    twin.py predict MODEL SAMPLES.npy [--novelty]                        prints predict's CSV, with that column or without
"""

import argparse
import json
import math
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from safetensors.torch import load_file
from torch import Tensor, nn


class Layer(nn.Module):
    def __init__(self, plan: dict[str, Any], weights: dict[str, Tensor], layout: torch.memory_format):
        super().__init__()
        self.plan, self.layout = plan, layout
        weight, bias = weights[plan["name"] + ".weight"], weights.get(plan["name"] + ".bias")
        self.weight = nn.Parameter(weight if weight.ndim == 2 else weight.permute(0, 3, 1, 2).contiguous(memory_format=layout))
        self.bias = None if bias is None else nn.Parameter(bias)
        self.norm: nn.Module = nn.Identity()
        if plan["batch_norm"]:
            self.norm = (nn.BatchNorm1d if weight.ndim == 2 else nn.BatchNorm2d)(len(weight))
            names = {"weight": "scale", "bias": "shift", "running_mean": "mean", "running_var": "variance"}
            self.norm.load_state_dict({theirs: weights[f"{plan['name']}.norm.{ours}"] for theirs, ours in names.items()}, strict=False)

    def forward(self, x: Tensor) -> Tensor:
        if self.plan["kind"] == "dense":
            x = F.linear(flat(x), self.weight, self.bias)
        else:
            convolve = F.conv2d if self.plan["kind"] == "convolution" else F.conv_transpose2d
            x = convolve(x.contiguous(memory_format=self.layout), self.weight, self.bias, self.plan["stride"], self.plan["padding"])
        x = F.silu(self.norm(x)) if self.plan["silu"] else x
        return x.view(-1, *self.plan["output"]).permute(0, 3, 1, 2) if x.ndim == 2 and self.plan["output"][0] > 1 else x


def flat(x: Tensor) -> Tensor:
    return x.movedim(1, -1).flatten(1)


class Twin(nn.Module):
    def __init__(self, folder: Path, layout: torch.memory_format):
        super().__init__()
        self.plan, weights = json.loads((folder / "model.json").read_text()), load_file(folder / "model.safetensors")
        self.encoder, self.decoder = (nn.Sequential(*[Layer(layer, weights, layout) for layer in self.plan[half]]) for half in ("encoder", "decoder"))
        self.centres, self.shapes = nn.Parameter(weights["terms.centre"]), nn.Parameter(weights["terms.shape"])
        self.spread = nn.Parameter(weights["likelihood.spread"]) if "likelihood.spread" in weights else None
        if self.spread is not None:
            self.offset, self.scale = (torch.tensor([field[key] for field in self.plan["input"]["fields"]]) for key in ("offset", "scale"))

    def inputs(self, stored: Tensor) -> Tensor:
        if self.spread is not None:
            return (stored - self.offset) / self.scale
        return stored.view(-1, *self.plan["input"]["shape"].values()).permute(0, 3, 1, 2) / 255

    def squared_radii(self, mean: Tensor) -> Tensor:
        return torch.einsum("kij,nkj->nki", self.shapes, mean[:, None, : self.centres.shape[1]] - self.centres).square().sum(-1)

    def nats(self, outputs: Tensor, x: Tensor) -> Tensor:
        if self.spread is None:
            return F.binary_cross_entropy_with_logits(outputs, flat(x), reduction="none")
        width = 0.2 + F.softplus(self.spread)
        return 0.5 * ((outputs - x) / width).square() + width.log()

    def loss(self, x: Tensor, classes: Tensor, options: dict[str, Any]) -> Tensor:
        """FuzzyScope's, but for the masks and the sprawl, which would only cost PyTorch more."""
        mean, raw = self.encoder(x).chunk(2, 1)
        deviation, decoded = F.softplus(raw) + 1e-8, int(options["decoded_share"] * len(x))
        outputs = flat(self.decoder(mean[:decoded] + torch.randn_like(mean[:decoded]) * deviation[:decoded]))
        nats = self.nats(outputs, x[:decoded]).sum() / decoded
        kl = (0.5 * (mean.square() + deviation.square() - 1) - deviation.log()).sum(1).mean()
        radii = self.squared_radii(mean)
        if options["loss"] == "article":
            return nats / 28 + kl + (F.one_hot(classes, radii.shape[1]) - (-(radii + 1e-9).sqrt()).exp()).square().sum(1).mean()
        return nats + kl + 100 * (F.cross_entropy(-radii, classes) + 0.1 * radii.gather(1, classes[:, None]).log1p().mean())

    def layer_flops(self) -> list[list[int]]:
        """Of each layer's product for one sample, in the encoder and in the decoder."""
        halves: list[list[int]] = [[], []]
        pixels = 1
        for flops, half in zip(halves, (self.encoder, self.decoder)):
            for layer in half:
                own = math.prod(layer.plan["output"][:2])
                flops.append(2 * layer.weight.numel() * {"dense": 1, "convolution": own, "transposed_convolution": pixels}[layer.plan["kind"]])
                pixels = own
        return halves

    def step_flops(self, options: dict[str, Any]) -> float:
        """Each product once forward and twice back, but for the gradient by the samples."""
        encoder, decoder = self.layer_flops()
        return float(options["batch_size"] * (3 * sum(encoder) - encoder[0] + 3 * options["decoded_share"] * sum(decoder)))


def step_seconds(model: Twin, samples: Tensor, classes: Tensor, options: dict[str, Any], seconds: float) -> float:
    optimiser = torch.optim.AdamW(model.parameters(), 1e-3, fused=True)
    times: list[float] = []
    while len(times) < 4 or sum(times[1:]) < seconds:
        start = time.perf_counter()
        rows = torch.randint(len(samples), (options["batch_size"],))
        optimiser.zero_grad()
        model.loss(model.inputs(samples[rows]), classes[rows], options).backward()
        nn.utils.clip_grad_norm_(model.parameters(), options["clip_norm"])
        optimiser.step()
        times.append(time.perf_counter() - start)
    return median(times[1:])


def assess(model: Twin, stored: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The means, the output of the first dense layer, and the reconstruction loss."""
    x = model.inputs(stored)
    cut = 1 + [layer.plan["kind"] for layer in model.encoder].index("dense")
    features = model.encoder[:cut](x)
    mean = model.encoder[cut:](features)[:, : model.plan["latent"]]
    return mean, features, model.nats(flat(model.decoder(mean)), x).sum(1)


def with_novelty(model: Twin, samples: Tensor) -> Tensor:
    """The means, and last the novelty from its two parts, which are not put on FuzzyScope's scale."""
    familiar = assess(model, samples[:2048])[1]
    middle = familiar.mean(0)
    familiar = F.normalize(familiar - middle)
    parts = []
    for part in samples.split(500):
        mean, features, nats = assess(model, part)
        cosines = (F.normalize(features - middle) @ familiar.T).topk(3).values
        parts.append(torch.column_stack([mean, ((2 - 2 * cosines).relu().sqrt().mean(1) + 0.01).log() + 0.3 * nats.relu().log1p()]))
    return torch.cat(parts)


def predict(model: Twin, samples: Tensor, novelty: bool) -> None:
    model.eval()
    latent = model.plan["latent"]
    with torch.inference_mode():
        placed = with_novelty(model, samples) if novelty else torch.cat([model.encoder(model.inputs(part))[:, :latent] for part in samples.split(500)])
        memberships = (-model.squared_radii(placed)).exp()
        highest, winner = memberships.max(1)
        table = torch.column_stack([torch.arange(len(placed)), winner, highest, placed[:, latent:], placed[:, :2], memberships])
    np.savetxt(sys.stdout, table.numpy(), "%.6g", ",")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=["step", "count", "predict"])
    parser.add_argument("model", type=Path)
    parser.add_argument("samples", type=Path)
    parser.add_argument("--labels", type=Path)
    parser.add_argument("--options", type=json.loads, help="those that `train --json` prints")
    parser.add_argument("--novelty", action="store_true")
    arguments = parser.parse_args()
    torch.set_flush_denormal(True)
    samples = torch.from_numpy(np.load(arguments.samples))
    if arguments.task == "predict":
        return predict(Twin(arguments.model, torch.channels_last), samples, arguments.novelty)
    if arguments.task == "count":
        return print(len(samples) * sum(map(sum, Twin(arguments.model, torch.channels_last).layer_flops())))
    classes = torch.from_numpy(np.load(arguments.labels)).long()
    report: dict[str, Any] = {"flops": Twin(arguments.model, torch.channels_last).step_flops(arguments.options)}
    for threads in (1, 2):
        torch.set_num_threads(threads)
        twins = [Twin(arguments.model, layout) for layout in (torch.channels_last, torch.contiguous_format)]
        report[str(threads)] = min(step_seconds(twin, samples, classes, arguments.options, 1) for twin in twins)
    print(json.dumps(report))


if __name__ == "__main__":
    main()
