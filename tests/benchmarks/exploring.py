"""Large maps, novelty and the Mamdani head."""

import csv
import gzip
import io
from pathlib import Path
from statistics import median, quantiles

import numpy as np

from measuring import MNIST, SEEDS, Bench, Measured, measure, show

FASHION_TEST = Path("/usr/share/datasets/fashion-mnist/t10k-images-idx3-ubyte.gz")


def read_digits(part: str) -> tuple[np.ndarray, np.ndarray]:
    images = np.frombuffer(gzip.decompress((MNIST / f"{part}-images-idx3-ubyte.gz").read_bytes()), np.uint8, offset=16)
    digits = np.frombuffer(gzip.decompress((MNIST / f"{part}-labels-idx1-ubyte.gz").read_bytes()), np.uint8, offset=8)
    return images.reshape(-1, 28, 28), digits


def column_of(printed: Measured, name: str) -> np.ndarray:
    return np.array([float(row[name]) for row in csv.DictReader(io.StringIO(printed.output))])


def auroc(familiar: np.ndarray, novel: np.ndarray) -> float:
    """The chance that a novel sample scores above a familiar one, with ties as a half."""
    ordered = np.sort(familiar)
    below = np.searchsorted(ordered, novel, "left") + np.searchsorted(ordered, novel, "right")
    return float(below.mean() / 2 / len(ordered))


class Exploring(Bench):
    def command(self, name: str, *arguments: object) -> Measured:
        return measure(self.programs / "fuzzyscope", name, self.scratch / "explored.fuzzyscope", *arguments)

    def trained(self, data: tuple[object, ...], *options: object) -> Measured:
        (self.scratch / "explored.fuzzyscope").unlink(missing_ok=True)
        self.command("new", *data)
        return self.command("train", "--json", *options)

    def map(self) -> None:
        self.trained(("mnist",))
        for points in (60_000, 1_000_000, 4_000_000):
            report = self.view(self.scratch / "explored.fuzzyscope", points, program="map_benchmark").report
            print(f"{points} points, of which the lassos took {min(report['lassoed'])} to {max(report['lassoed'])}")
            for name in ("pan", "zoom", "hover", "neighbours", "lasso", "route"):
                times = report[f"{name}_ms"]
                slow = quantiles(times, n=20, method="inclusive")[-1]
                print(f"  {name:<12}median {median(times):6.1f} ms, 95% within {slow:6.1f} ms", flush=True)

    def novelty(self) -> None:
        (images, digits), (_, test_digits) = read_digits("train"), read_digits("t10k")
        test = MNIST / "t10k-images-idx3-ubyte.gz"
        kept, labels = self.scratch / "kept.npy", self.scratch / "labels.npy"
        found, purity, share = [], [], []
        for digit in range(10):
            np.save(kept, images[digits != digit])
            np.save(labels, digits[digits != digit])
            self.trained((kept, "--labels", labels))
            scores = column_of(self.command("predict", test), "novelty")
            found.append(auroc(scores[test_digits != digit], scores[test_digits == digit]))

            # A user adds the test images, and picks the first in the gallery that is of the new kind.
            first = int((digits != digit).sum())
            self.command("add", test)
            self.command("adopt", first + int(np.where(test_digits == digit, scores, -np.inf).argmax()), "new")
            members = column_of(self.command("find", "--class", "new", "--state", "given"), "id").astype(int) - first
            purity.append(100 * float((test_digits[members] == digit).mean()))
            share.append(100 * float((test_digits[members] == digit).sum() / (test_digits == digit).sum()))
        show("AUROC for each digit left out", found, 3)
        show("adopted samples that are that digit, %", purity, 1)
        show("share of that digit adopted, %", share, 0)
        self.trained(("mnist",))
        familiar, clothes = (column_of(self.command("predict", data), "novelty") for data in (test, FASHION_TEST))
        show("AUROC for Fashion-MNIST", [auroc(familiar, clothes)], 4)
        show("ranking all 60,000, s", [self.command("find", "--order", "novelty").seconds])

    def rules(self) -> None:
        for inference in ("plain", "mamdani"):
            runs = [self.trained(("mnist",), "--inference", inference, "--seed", seed).report for seed in SEEDS]
            show(f"{inference}: test accuracy, %", [100 * run["accuracy"] for run in runs])
            show(f"{inference}: training, s", [run["train_seconds"] for run in runs], 1)
