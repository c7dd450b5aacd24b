"""Measures the figures of docs/benchmarks.md. Run it through scripts/benchmark, on a machine that is otherwise idle."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from typing import Any

SEEDS = (0, 1, 2)
MNIST = Path(__file__).resolve().parents[2] / "resources/samples/mnist"


@dataclass
class Measured:
    """One process: the JSON that it printed, and what it took as a whole."""

    report: dict[str, Any]
    started_at: float
    seconds: float
    megabytes: float


def measure(*command: object, environment: dict[str, str] | None = None) -> Measured:
    started_at = time.monotonic()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE, env=environment)
    assert process.stdout is not None
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {command}")
    return Measured(json.loads(output), started_at, time.monotonic() - started_at, usage.ru_maxrss / 1024)


def show(name: str, values: list[float], digits: int = 2) -> None:
    each = ", ".join(f"{value:.{digits}f}" for value in values)
    print(f"  {name:<44}{mean(values):>9.{digits}f}   ({each})", flush=True)


@dataclass
class Bench:
    programs: Path
    scratch: Path
    baseline: Path | None

    def train(self, *options: object) -> Measured:
        program, project = self.programs / "fuzzyscope", self.scratch / "mnist.fuzzyscope"
        project.unlink(missing_ok=True)
        subprocess.run([program, "new", project, "mnist"], check=True, stdout=subprocess.DEVNULL)
        return measure(program, "train", project, "--json", *options)

    def baseline_seconds(self, recipe: str, epochs: int) -> float:
        """The baseline's training loop alone, at its better thread count."""
        command = (sys.executable, self.baseline, recipe, "--data", MNIST, "--epochs", epochs, "--threads")
        return float(min(measure(*command, threads).report["train_seconds"] for threads in (1, 2)))

    def show_runs(self, runs: list[Measured], baseline_seconds: list[float]) -> None:
        show("test accuracy, %", [100 * run.report["accuracy"] for run in runs])
        show("median membership in the true class", [run.report["median_own_membership"] for run in runs])
        show("reconstruction, nats", [run.report["reconstruction_nats"] for run in runs], 1)
        show("peak memory, MB", [run.megabytes for run in runs], 0)
        if baseline_seconds:
            show("baseline's training, s", baseline_seconds, 1)
        for name, seconds in (
            ("training", [run.report["train_seconds"] for run in runs]),
            ("whole command", [run.seconds for run in runs]),
        ):
            show(f"{name}, s", seconds, 1)
            if baseline_seconds:
                show(f"{name} / baseline's training", [value / mean(baseline_seconds) for value in seconds])

    def fast(self) -> None:
        variants: dict[tuple[str, ...], list[Measured]] = {(): [], ("--threads", "2"): [], ("--latent", "2"): []}
        theirs = []
        for seed in SEEDS:
            for options, runs in variants.items():
                runs.append(self.train("--seed", seed, *options))
            if self.baseline:
                theirs.append(self.baseline_seconds("compact", 3))
        for options, runs in variants.items():
            print(" ".join(("fast", *options)) + ", beside cvae.py compact --epochs 3")
            self.show_runs(runs, theirs)

    def best(self) -> None:
        runs = [self.train("--preset", "best", "--seed", seed) for seed in SEEDS]
        theirs = [self.baseline_seconds("article", 2)] if self.baseline else []
        print("best, beside cvae.py article --epochs 2")
        self.show_runs(runs, theirs)

    def view(self, *arguments: object) -> Measured:
        """With empty settings and data folders, so the demo starts as it does the first time."""
        with tempfile.TemporaryDirectory() as home:
            folders = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), home)
            return measure(self.programs / "view_benchmark", *arguments, environment={**os.environ, **folders})

    def window(self) -> None:
        pairs = [(self.view("demo", "fast"), self.train()) for _ in SEEDS]
        print("the demo's window, with a moving pointer and a dragged route")
        show("start to first points, s", [shown.report["first_points_at"] - shown.started_at for shown, _ in pairs])
        show("longest stall of the event loop, ms", [shown.report["longest_stall_ms"] for shown, _ in pairs], 0)
        show("frames a second", [shown.report["frames_per_second"] for shown, _ in pairs], 0)
        show("training time / without a window", [a.report["train_seconds"] / b.report["train_seconds"] for a, b in pairs])
        show("peak memory, MB", [shown.megabytes for shown, _ in pairs], 0)

    def scatter(self) -> None:
        for points in (1_000, 70_000, 600_000):
            times = self.view("scatter", points).report
            ours, theirs = median(times["ours_ms"]), median(times["qcustomplot_ms"])
            print(f"{points} points: ours {ours:.1f} ms, QCustomPlot's {theirs:.1f} ms, {theirs / ours:.1f} times as fast")


def main() -> None:
    parts = {part.__name__: part for part in (Bench.fast, Bench.best, Bench.window, Bench.scatter)}
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--baseline", type=Path, help="cvae.py, the same model in eager PyTorch")
    parser.add_argument("--only", choices=parts, action="append", help="run just this part; may be repeated")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.programs, Path(scratch), arguments.baseline)
        for name in arguments.only or parts:
            parts[name](bench)


if __name__ == "__main__":
    main()
