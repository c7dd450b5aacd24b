"""Every feature on every kind of data at every size, through the commands and the window, and beside its peers."""

import json
import shutil
import sys
from pathlib import Path
from statistics import median

import numpy as np
from looks import coloured
from measuring import PEERS, Bench, Measured, measure
from own_data import load
from player import FASHION

KINDS = ("grey", "colour", "vectors", "table")
SIZES = (1_000, 60_000, 600_000)
# UMAP takes a quarter of an hour beyond this.
MOST_FOR_UMAP = 60_000


def row(name: str, seconds: float, megabytes: float, remark: str = "") -> None:
    print(f"  {name:<36}{seconds:>9.3f} s{megabytes:>7.0f} MB   {remark}".rstrip(), flush=True)


class Features(Bench):
    @property
    def project(self) -> Path:
        return self.scratch / "features.fuzzyscope"

    def run(self, command: str, *arguments: object) -> Measured:
        if command == "new":
            self.project.unlink(missing_ok=True)
        return measure(self.programs / "fuzzyscope", command, self.project, *arguments)

    def timed(self, name: str, command: str, *arguments: object) -> Measured:
        result = self.run(command, *arguments)
        row(name, result.seconds, result.megabytes)
        return result

    def write_samples(self, kind: str, count: int) -> tuple[Path, Path]:
        """Fashion-MNIST as it is, in random colours at 32x32, or as 128 random projections. Copies get some noise."""
        chance = np.random.default_rng(0)
        images, labels = load(FASHION)
        parts = []
        for first in range(0, count, len(images)):
            part = images[: count - first]
            if first > 0:
                part = np.maximum(part, chance.integers(0, 24, part.shape, np.uint8))
            if kind == "colour":
                part = coloured(np.pad(part, ((0, 0), (2, 2), (2, 2))), chance)
            elif kind == "vectors":
                part = part.reshape(len(part), -1) @ np.random.default_rng(1).standard_normal((784, 128), np.float32)
            parts.append(part)
        np.save(self.scratch / "samples.npy", np.concatenate(parts))
        np.save(self.scratch / "labels.npy", np.resize(labels, count))
        return self.scratch / "samples.npy", self.scratch / "labels.npy"

    def export_model(self) -> Path:
        shutil.rmtree(self.scratch / "model", ignore_errors=True)
        self.run("export", "model", self.scratch / "model")
        return self.scratch / "model"

    def first_map(self, samples: Path, count: int) -> None:
        """With no labels, as UMAP has none."""
        made = self.run("new", samples)
        self.timed("graph and first hints", "suggest")
        self.timed("hints again", "suggest")
        trained = self.run("train")
        seconds, remark = made.seconds + trained.seconds, ""
        if count <= MOST_FOR_UMAP:
            theirs = measure(sys.executable, PEERS / "umap_map.py", samples)
            remark = f"UMAP's fit alone: {theirs.report['seconds']:.1f} s, {theirs.megabytes:.0f} MB, ratio {theirs.report['seconds'] / seconds:.1f}"
        row("first map: new and train", seconds, trained.megabytes, remark)

    def prediction(self, samples: Path) -> None:
        peer = (sys.executable, PEERS / "twin.py", "predict", self.export_model(), samples)
        ours, theirs, bare = self.run("predict", samples), measure(*peer, "--novelty"), measure(*peer)
        classes = [[line.split(",")[1] for line in run.output.splitlines()] for run in (ours, theirs)]
        same = np.mean([a == b for a, b in zip(classes[0][1:], classes[1], strict=True)])
        remark = f"PyTorch: {theirs.seconds:.2f} s, {theirs.megabytes:.0f} MB, ratio {theirs.seconds / ours.seconds:.1f}, {same:.1%} the same"
        remark += f"; without its novelty {bare.seconds:.2f} s, ratio {bare.seconds / ours.seconds:.1f}"
        if len(classes[1]) == max(self.sizes):
            flops = int(measure(sys.executable, PEERS / "twin.py", "count", self.scratch / "model", samples).output)
            remark += f"; its network alone is {flops / ours.seconds / self.peak(2):.0%} of two cores' peak"
        row("predict", ours.seconds, ours.megabytes, remark)

    def window(self, samples: Path) -> None:
        shown = self.view("import", samples)
        row("window: file to first hints", shown.report["first_hints_seconds"], shown.megabytes, f"longest stall {shown.report['longest_stall_ms']:.0f} ms")
        shown = self.view("reopen", self.project)
        row("window: start to reopened map", shown.report["map_at"] - shown.started_at, shown.megabytes)
        shown = self.view(self.project, 0, program="map_benchmark")
        for name in ("pan", "hover", "lasso", "route"):
            row(f"window: {name}, median", median(shown.report[f"{name}_ms"]) / 1000, shown.megabytes)

    def of_samples(self, kind: str, count: int) -> None:
        samples, labels = self.write_samples(kind, count)
        self.first_map(samples, count)
        self.timed("import", "new", samples, "--labels", labels)
        self.timed("train fast", "train")
        self.timed("reopen", "info")
        self.prediction(samples)
        self.timed("select", "find", "--where", "4 or 9")
        self.timed("draw the map", "export", "figure", "map", self.scratch / "map.png")
        self.timed("route", "export", "figure", "routes", self.scratch / "route.png", "--route", "from 9 to 4, through samples")
        self.timed("export samples", "export", "samples")
        self.window(samples)
        # Whole runs of these would take hours, so each is stopped after so many samples.
        for preset, seen in (("best", 60_000), ("paper", 60_000 if kind == "vectors" else 4_000)):
            self.timed(f"train {preset}, on {seen:,} samples", "train", "--restart", "--preset", preset, "--epochs", -(-seen // count), "--stop-at", seen / count)

    def of_table(self, count: int) -> None:
        chance = np.random.default_rng(0)
        x = chance.standard_normal((count, 29))
        y = x[:, 0] * x[:, 1] + abs(x[:, 2]) + x[:, 3] + (0.2 + abs(x[:, 4])) * chance.normal(0, 0.5, count)
        table = self.scratch / "table.csv"
        np.savetxt(table, np.c_[x, y], "%.6f", ",", header=",".join(f"x{column}" for column in range(29)) + ",y", comments="")
        self.timed("import", "new", table, "--target", "y")
        self.timed("train fast", "train")
        self.timed("reopen", "info")
        self.timed("predict", "predict", table)
        self.timed("draw the fit", "export", "figure", "fit", self.scratch / "fit.png")
        self.timed("export importance", "export", "importance")
        shown = self.view("table", table)
        for name in ("preview", "first_plots", "trained"):
            row(f"window: file to {name.replace('_', ' ')}", shown.report[f"{name}_seconds"], shown.megabytes)
        row("window: edited input, median", median(shown.report["edit_ms"]) / 1000, shown.megabytes, f"longest stall {shown.report['longest_stall_ms']:.0f} ms")
        self.timed("train best", "train", "--restart", "--preset", "best")
        result = self.run("train", "--restart", "--preset", "paper", "--epochs", max(60_000 // count, 1), "--json")
        row("train paper, an epoch", result.report["train_seconds"] / result.report["epochs"], result.megabytes)

    def features(self) -> None:
        started = min((measure(self.programs / "fuzzyscope", "--version") for _ in range(3)), key=lambda run: run.seconds)
        row("start-up", started.seconds, started.megabytes)
        for kind in self.kinds:
            for count in self.sizes:
                print(f"{kind}, {count:,} samples", flush=True)
                self.of_table(count) if kind == "table" else self.of_samples(kind, count)

    def steps(self) -> None:
        """Both sides are timed on one thread and on two, and the ratio is that of their better times."""
        print("A step of the CVAE beside PyTorch's, on the same network and batch: ms on 1 and 2 threads")
        for kind in (kind for kind in self.kinds if kind != "table"):
            samples, labels = self.write_samples(kind, 10_000)
            for preset in ("fast", "best", "paper"):
                self.run("new", samples, "--labels", labels)
                options = self.run("train", "--preset", preset, "--distortion", 0, "--stop-at", 0.05, "--json").report["options"]
                ours = measure(self.programs / "step_benchmark", self.project).report
                theirs = measure(sys.executable, PEERS / "twin.py", "step", self.export_model(), samples, "--labels", labels, "--options", json.dumps(options)).report
                own, peer = [ours[threads]["seconds"] for threads in "12"], [theirs[threads] for threads in "12"]
                peak = ours["1"]["peak_flops"]
                print(f"  {kind:<8}{preset:<6} ours {1000 * own[0]:.2f}, {1000 * own[1]:.2f}; PyTorch {1000 * peer[0]:.2f}, {1000 * peer[1]:.2f};",
                      f"ratio {peer[0] / own[0]:.2f} on one, {min(peer) / min(own):.2f} at best; {theirs['flops'] / 1e6:.0f} MFLOP,",
                      f"on one thread {theirs['flops'] / own[0] / peak:.0%} of the peak of {peak / 1e9:.0f} GFLOPS ({ours['2']['peak_flops'] / 1e9:.0f} on two)", flush=True)
