"""A simulated user, who reaches a project only through the commands."""

import csv
import gzip
import io
import random
import struct
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from measuring import Bench, Measured, measure

SIDE = 28
FASHION = Path("/usr/share/datasets/fashion-mnist")

Row = dict[str, str]


def read_labels(file: Path) -> bytes:
    return gzip.decompress(file.read_bytes())[8:]


def rows_of(printed: Measured) -> list[Row]:
    return list(csv.DictReader(io.StringIO(printed.output)))


@dataclass
class Pool:
    """Training images, with the labels that only the simulated user knows."""

    folder: Path
    images: list[bytes]
    truth: list[int]

    @staticmethod
    def shuffled(folder: Path, seed: int, thinning: float = 1) -> "Pool":
        """The seed decides the order, and through it the cells and the hints. Class k keeps thinning^k of its size."""
        pixels = gzip.decompress((folder / "train-images-idx3-ubyte.gz").read_bytes())[16:]
        labels = read_labels(folder / "train-labels-idx1-ubyte.gz")
        chance = random.Random(seed)
        kept = [row for row in chance.sample(range(len(labels)), len(labels)) if chance.random() < thinning ** labels[row]]
        return Pool(folder, [pixels[row * SIDE**2 : (row + 1) * SIDE**2] for row in kept], [labels[row] for row in kept])

    @property
    def test_images(self) -> Path:
        return self.folder / "t10k-images-idx3-ubyte.gz"

    @property
    def test_labels(self) -> Path:
        return self.folder / "t10k-labels-idx1-ubyte.gz"


class Player:
    """Starts from a project without labels or classes, and keeps account of what its commands cost."""

    def __init__(self, bench: Bench, pool: Pool, seed: int) -> None:
        self.pool, self.seed, self.chance = pool, seed, random.Random(f"player {seed}")
        self.program, self.project = bench.programs / "fuzzyscope", bench.scratch / "played.fuzzyscope"
        self.file = bench.scratch / "answers.csv"
        self.asked: list[int] = []
        self.seconds = self.megabytes = 0.0
        images = bench.scratch / "images"
        images.write_bytes(struct.pack(">4I", 0x803, len(pool.images), SIDE, SIDE) + b"".join(pool.images))
        self.project.unlink(missing_ok=True)
        self.run("new", images, "--test", pool.test_images, "--test-labels", pool.test_labels)

    def run(self, command: str, *arguments: object) -> Measured:
        result = measure(self.program, command, self.project, *arguments)
        self.seconds += result.seconds
        self.megabytes = max(self.megabytes, result.megabytes)
        return result

    def say(self, answers: dict[int, str], command: str = "label", *options: str) -> Measured:
        """Each answer is the cells label,value."""
        self.file.write_text("id,label,value\n" + "".join(f"{sample},{cells}\n" for sample, cells in answers.items()))
        return self.run(command, self.file, *options)

    def truthfully(self, hint: Row) -> str:
        return f"{self.pool.truth[int(hint['id'])]},"

    def wrong_class(self, hint: Row) -> int:
        return (self.pool.truth[int(hint["id"])] + self.chance.randrange(1, 10)) % 10

    def answer_hints(self, total: int, reply: Callable[[Row], str] | None = None) -> None:
        """In rounds of ten up to 300 answers, and then of fifty."""
        while len(self.asked) < total:
            hints = rows_of(self.run("suggest", "--count", 10 if len(self.asked) < 300 else 50))
            self.say({int(hint["id"]): (reply or self.truthfully)(hint) for hint in hints})
            self.asked += [int(hint["id"]) for hint in hints]

    def answer_at_random(self, total: int) -> None:
        picks = self.chance.sample(sorted(set(range(len(self.pool.truth))) - set(self.asked)), total - len(self.asked))
        self.say({sample: f"{self.pool.truth[sample]}," for sample in picks})
        self.asked += picks

    def trained_accuracy(self, *options: object) -> float:
        """On the test set, in percent. A model that knows no class gets none right."""
        return 100 * (self.run("train", "--json", "--seed", self.seed, *options).report["accuracy"] or 0)
