"""Importing, reopening and exporting, and labelling images in other looks."""

import csv
import gzip
import io
import os
import re
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from looks import LOOKS, Images
from measuring import MNIST, SEEDS, Bench, Measured, measure, show
from PIL import Image
from player import FASHION, read_labels, rows_of

PILLOW_LOOP = """
import sys, time, numpy, pathlib, PIL.Image
start = time.monotonic()
numpy.stack([numpy.asarray(PIL.Image.open(file)) for file in sorted(pathlib.Path(sys.argv[1]).rglob("*.png"))])
print(time.monotonic() - start)
"""


PILLOW_SHRINKING = """
import sys, time, pathlib, PIL.Image, PIL.ImageSequence
start = time.monotonic()
for file in pathlib.Path(sys.argv[1]).iterdir():
    image = PIL.Image.open(file)
    if image.format == "JPEG":
        image.thumbnail((48, 48))
    else:
        [page.convert("F").resize((48, 48), PIL.Image.Resampling.BILINEAR) for page in PIL.ImageSequence.Iterator(image)]
print(time.monotonic() - start)
"""


def load(folder: Path, part: str = "train") -> tuple[Images, Images]:
    pixels = gzip.decompress((folder / f"{part}-images-idx3-ubyte.gz").read_bytes())[16:]
    labels = read_labels(folder / f"{part}-labels-idx1-ubyte.gz")
    return np.frombuffer(pixels, np.uint8).reshape(-1, 28, 28), np.frombuffer(labels, np.uint8)


class OwnData(Bench):
    @property
    def project(self) -> Path:
        return self.scratch / "own.fuzzyscope"

    def run(self, command: str, *arguments: object) -> Measured:
        if command == "new":
            self.project.unlink(missing_ok=True)
        return measure(self.programs / "fuzzyscope", command, self.project, *arguments)

    def folder_of(self, count: int) -> Path:
        """Fashion-MNIST as PNG files by class. Beyond 60,000 they are further links to the same files."""
        folder = self.scratch / "png"
        shutil.rmtree(folder, ignore_errors=True)
        images, labels = load(FASHION)
        for index in range(count):
            copy, row = divmod(index, len(images))
            file = folder / f"{labels[row]}/{copy}/{row}.png"
            file.parent.mkdir(parents=True, exist_ok=True)
            if copy == 0:
                Image.fromarray(images[row]).save(file)
            else:
                os.link(folder / f"{labels[row]}/0/{row}.png", file)
        return folder

    def png(self) -> None:
        print("60,000 PNG files, from the system's cache")
        folder = self.folder_of(60_000)
        self.run("new", folder)
        pairs = [(self.run("new", folder).seconds, float(measure(sys.executable, "-c", PILLOW_LOOP, folder).output)) for _ in range(5)]
        show("new, the whole command, s", [ours for ours, _ in pairs])
        show("Pillow, the loop alone, s", [theirs for _, theirs in pairs])
        show("times as fast", [theirs / ours for ours, theirs in pairs])
        reports = [self.view("import", folder).report for _ in SEEDS]
        for key in reports[0]:
            show(f"window: {key}", [report[key] for report in reports])

    def large(self) -> None:
        print("Large files, from the system's cache")
        chance = np.random.default_rng(0)
        smooth = Image.fromarray(chance.integers(0, 256, (300, 400, 3), np.uint8)).resize((4000, 3000))
        pages = [Image.fromarray(chance.poisson(level, (1024, 1024)).astype(np.uint16)) for level in (50, 300, 900, 2000, 9000)]
        smooth.save(self.scratch / "one.jpg", quality=90)
        pages[0].save(self.scratch / "one.tif", save_all=True, append_images=pages[1:])
        for kind in ("jpg", "tif"):
            folder = self.scratch / kind
            folder.mkdir()
            for index in range(500):
                os.link(self.scratch / f"one.{kind}", folder / f"{index}.{kind}")
            pairs = [(self.run("new", folder).seconds, float(measure(sys.executable, "-c", PILLOW_SHRINKING, folder).output)) for _ in SEEDS]
            show(f"500 {kind} files, s", [ours for ours, _ in pairs])
            show("times as fast as Pillow's loop", [theirs / ours for ours, theirs in pairs])
        np.save(self.scratch / "vectors.npy", chance.standard_normal((100_000, 768), np.float32))
        for command, *arguments in (("new", self.scratch / "vectors.npy"), ("suggest",), ("train",)):
            show(f"100,000 vectors of 768: {command}, s", [self.run(command, *arguments).seconds])

    def million(self) -> None:
        print("1,000,000 PNG files: seconds, MB")
        steps = {
            "new": self.run("new", self.folder_of(1_000_000), "--classes-from-folders"),
            "export images": self.run("export", "images", self.scratch / "sorted"),
        }
        shutil.rmtree(self.scratch / "sorted")
        for name, step in steps.items():
            print(f"  {name:<40}{step.seconds:>9.2f}{step.megabytes:>9.0f}", flush=True)

    def accuracy_from_hints(self, truth: Images, seed: int) -> float:
        for _ in range(10):
            rows = "".join(f"{hint['id']},{truth[int(hint['id'])]}\n" for hint in rows_of(self.run("suggest")))
            (self.scratch / "answers.csv").write_text("id,label\n" + rows)
            self.run("label", self.scratch / "answers.csv")
        return float(100 * self.run("train", "--json", "--seed", seed, "--threads", 2).report["accuracy"])

    def looks(self) -> None:
        print("Test accuracy from 100 answers about 20,000 digits, %")
        (images, labels), (test_images, test_labels) = load(MNIST), load(MNIST, "t10k")
        file = self.scratch / "look.npz"
        for name, look in LOOKS.items():
            accuracies = []
            for seed in SEEDS:
                chance = np.random.default_rng(seed)
                rows = chance.permutation(len(images))[:20_000]
                np.savez(file, x_train=look(images[rows], chance), x_test=look(test_images, chance), y_test=test_labels)
                self.run("new", file, *(["--any-orientation"] if name == "turned" else []))
                accuracies.append(self.accuracy_from_hints(labels[rows], seed))
            show(name, accuracies)

    def claim(self) -> None:
        print("A header that claims a terabyte, under a cap of 2 GB")
        file = self.scratch / "huge.npy"
        with file.open("wb") as out:
            np.lib.format.write_array_header_1_0(out, {"descr": "|u1", "fortran_order": False, "shape": (10**6, 1000, 1000)})
        started_at = time.monotonic()
        command = [self.programs / "fuzzyscope", "new", self.scratch / "huge", file]
        process = subprocess.run(command, capture_output=True, text=True, check=False,
                                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9,) * 2))
        show(f"seconds to status {process.returncode}: {process.stderr.split('claims')[-1].strip()}", [time.monotonic() - started_at])

    def snippet(self) -> None:
        """Runs the code of docs/export.md as it is written there."""
        print("The largest difference between the snippet's memberships and those of predict")
        manual = (Path(__file__).resolve().parents[2] / "docs/export.md").read_text()
        code = re.findall(r"```python\n(.*?)```", manual, re.S)[0] + "\nnumpy.save('memberships', memberships)"
        images, labels = (part[:2000] for part in load(MNIST))
        np.save(self.scratch / "labels.npy", labels)
        chance = np.random.default_rng(0)
        vectors = images.reshape(-1, 784) @ chance.normal(size=(784, 40)) * np.logspace(0, 3, 40)
        for name, samples, options in (
            ("grey, fast", images, ()),
            ("colour, deep, terms on 3", LOOKS["coloured"](images[:, 2:], chance), ("--preset", "best", "--term-dims", 3)),
            ("grey, paper", images, ("--preset", "paper")),
            ("vectors with a flag", np.c_[vectors, labels % 2], ()),
        ):
            np.save(self.scratch / "samples.npy", samples)
            self.run("new", self.scratch / "samples.npy", "--labels", self.scratch / "labels.npy")
            self.run("train", "--epochs", 3, *options)
            shutil.rmtree(self.scratch / "model", ignore_errors=True)
            self.run("export", "model", self.scratch / "model")
            subprocess.run([sys.executable, "-c", code], cwd=self.scratch, check=True)
            printed = np.array([row[6:] for row in csv.reader(io.StringIO(self.run("predict").output))][1:], float)
            show(name, [float(np.abs(printed - np.load(self.scratch / "memberships.npy")).max())], 7)
