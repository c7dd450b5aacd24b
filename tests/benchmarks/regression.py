"""Regression: the paper's five tables beside cgan.py, and intervals over many splits."""

import sys
from pathlib import Path
from statistics import mean
from typing import Any

from measuring import PEERS, SEEDS, Bench, Measured, measure, show

# Each table's files, its number of columns, and the injection that the paper found best.
TABLES = {
    "ailerons": (("ailerons.data", "ailerons.test"), 41, "discriminator"),
    "abalone": (("abalone.data",), 9, "discriminator"),
    "bank": (("bank-32nm.data",), 33, "both"),
    "census": (("census-16H.data",), 17, "generator"),
    "pumadyn": (("pumadyn-32nm.data",), 33, "generator"),
}
SPLITS = 20


def paper_flops(name: str) -> float:
    """For one row of a step: the generator forward and back, and the discriminator's lesson and its verdict."""
    inputs = TABLES[name][1] - (2 if name == "abalone" else 1)
    generator, critic = ([100, 75, 75, 75, 75, 50], [50, 50, 50, 50, 25]) if name in ("bank", "pumadyn") else ([50] * 5, [50] * 4)

    def weights(*widths: int) -> int:
        return sum(a * b for a, b in zip(widths, widths[1:]))

    return 2 * (3 * (weights(inputs, 100, generator[0]) + weights(1, 100, *generator, 1)) + 4 * weights(inputs, 100, critic[0]) + 8 * weights(1, 100, *critic, 1))


class Regression(Bench):
    def run(self, *arguments: object) -> Measured:
        return measure(self.programs / "fuzzyscope", *arguments)

    def new(self, data: object, *options: object) -> tuple[Path, Measured]:
        project = self.scratch / "table.fuzzyscope"
        project.unlink(missing_ok=True)
        return project, self.run("new", project, data, *options)

    def folder(self) -> Path:
        return self.tables or sys.exit("this part needs --tables, the folder of the paper's data sets")

    def lines_of(self, name: str) -> list[str]:
        return [line for file in TABLES[name][0] for line in (self.folder() / file).read_text().splitlines() if line.strip()]

    def table_project(self, name: str, *options: object, lines: list[str] | None = None) -> Path:
        joined = self.scratch / "table.txt"
        joined.write_text("\n".join(lines or self.lines_of(name)))
        dropped = ("--leave-out", 1) if name == "abalone" else ()
        return self.new(joined, "--target", TABLES[name][1], *dropped, *options)[0]

    def trials(self, name: str, preset: str, *options: object) -> list[dict[str, Any]]:
        """The contenders of one table, split as the paper splits it."""
        report = self.run("reproduce", "cgan", self.folder(), "--data", name, "--presets", preset, "--json", *options).report
        return list(report[name])

    def rival(self, *arguments: object) -> dict[str, Any]:
        """At its better thread count."""
        reports = [measure(sys.executable, PEERS / "cgan.py", *arguments, "--tables", self.folder(), "--threads", threads).report for threads in (1, 2)]
        return min(reports, key=lambda report: report["train_seconds"])

    def presets(self) -> None:
        for name in TABLES:
            print(name)
            tuned = [self.rival("tuned", name, "--seed", seed) for seed in SEEDS]
            show("cgan.py trees: NMAE", [self.rival("trees", name, "--seed", seed)["nmae"] for seed in SEEDS], 5)
            show("cgan.py tuned: NMAE", [report["nmae"] for report in tuned], 5)
            show("cgan.py tuned: training, s", [report["train_seconds"] for report in tuned], 1)
            for preset in ("fast", "best"):
                trials = self.trials(name, preset)[0]["trials"]
                show(f"{preset}: NMAE", [trial["test"]["nmae"] for trial in trials], 5)
                show(f"{preset}: training on one core, s", [trial["seconds"] for trial in trials], 1)
                theirs = mean(report["train_seconds"] for report in tuned)
                show(f"{preset}: time / cgan.py tuned's", [trial["seconds"] / theirs for trial in trials])

    def folds(self) -> None:
        """The paper's test rows, with all others given to `new`, which deals them into its own folds."""
        for name in TABLES:
            lines = self.lines_of(name)
            first = 7154 if name == "ailerons" else (len(lines) + 1) // 2
            end = first + (len(lines) - first) * 3 // 4
            test = self.scratch / "test.txt"
            test.write_text("\n".join(lines[first:end]))
            errors = []
            for seed in SEEDS:
                project = self.table_project(name, "--test", test, "--seed", seed, lines=lines[:first] + lines[end:])
                errors.append(self.run("train", project, "--preset", "best", "--seed", seed, "--json").report["test"]["nmae"])
            show(f"{name}, best: NMAE", errors, 5)

    def coverage(self) -> None:
        for name in TABLES:
            held: dict[str, list[float]] = {"fast": [], "paper": []}
            for split in range(SPLITS):
                project = self.table_project(name, "--seed", split, "--test-share", 0.375)
                for preset, options in (("fast", ()), ("paper", ("--appendix", name, "--epochs", 20))):
                    run = self.run("train", project, "--preset", preset, "--seed", split, "--json", *options).report
                    held[preset].append(100 * run["test"]["coverage"])
            for preset, shares in held.items():
                print(f"{name}, {preset}: 90% intervals hold {mean(shares):.1f}% ({min(shares):.1f} to {max(shares):.1f})", flush=True)

    def step(self) -> None:
        """The difference between a short and a long run leaves out what either spends on starting."""
        short, long, peak = 10, 60, self.peak(1)
        for name, (_, _, injection) in TABLES.items():
            ours, theirs = [], []
            for _ in SEEDS:
                runs = [self.trials(name, "paper", "--seeds", 1, "--epochs", epochs, "--no-dnn") for epochs in (short, long)]
                times = [next(c["trials"][0]["seconds"] for c in run if c["model"]["injection"] == injection) for run in runs]
                ours.append((times[1] - times[0]) / (long - short))
                times = [self.rival("paper", name, "--injection", injection, "--epochs", epochs)["train_seconds"] for epochs in (short, long)]
                theirs.append((times[1] - times[0]) / (long - short))
            print(f"{name}, paper, injection {injection}")
            show("an epoch, ms", [1000 * seconds for seconds in ours], 1)
            show("cgan.py paper's, ms", [1000 * seconds for seconds in theirs], 1)
            show("times as fast", [slow / quick for slow, quick in zip(theirs, ours)], 1)
            rows = 7154 if name == "ailerons" else len(self.lines_of(name)) // 2
            show("share of one core's peak, %", [100 * rows * paper_flops(name) / seconds / peak for seconds in ours], 0)

    def comparing(self) -> None:
        project = self.table_project("bank")
        one, both = (self.run("compare", project, *options).seconds for options in (("--threads", 1), ()))
        print(f"compare on bank: {both:.1f} s on all cores, {one:.1f} s on one")
