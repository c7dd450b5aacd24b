"""What the parts of the benchmark share."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

SEEDS = (0, 1, 2)
PEERS = Path(__file__).resolve().parent / "peers"
MNIST = Path(__file__).resolve().parents[2] / "resources/samples/mnist"


@dataclass
class Measured:
    """One process: what it printed, and what it took as a whole."""

    output: str
    started_at: float
    seconds: float
    megabytes: float

    @property
    def report(self) -> dict[str, Any]:
        return json.loads(self.output)


def measure(*command: object, environment: dict[str, str] | None = None) -> Measured:
    started_at = time.monotonic()
    # Through time(1), because a child's peak memory would otherwise start from this process's own.
    with tempfile.NamedTemporaryFile("r") as kilobytes:
        words = ["/usr/bin/time", "--format=%M", f"--output={kilobytes.name}", *map(str, command)]
        process = subprocess.run(words, capture_output=True, text=True, env=environment, check=False)
        if process.returncode != 0:
            sys.exit(f"failed: {command}\n{process.stderr}")
        return Measured(process.stdout, started_at, time.monotonic() - started_at, int(kilobytes.read()) / 1024)


def show(name: str, values: list[float], digits: int = 2) -> None:
    each = ", ".join(f"{value:.{digits}f}" for value in values)
    print(f"  {name:<52}{mean(values):>9.{digits}f}   ({each})", flush=True)


@dataclass
class Bench:
    programs: Path
    scratch: Path
    tables: Path | None
    kinds: list[str]
    sizes: list[int]

    def baseline_least(self, key: str, *arguments: object) -> float:
        """One of the baseline's times, at its better thread count."""
        command = (sys.executable, PEERS / "cvae.py", *arguments, "--threads")
        return float(min(measure(*command, threads).report[key] for threads in (1, 2)))

    def peak(self, threads: int) -> float:
        """The floating-point operations a second that this machine reaches on matrices in its first cache."""
        return float(measure(self.programs / "step_benchmark").report[str(threads)]["peak_flops"])

    def view(self, *arguments: object, program: str = "view_benchmark") -> Measured:
        """With empty settings and data folders, so the window starts as it does the first time."""
        with tempfile.TemporaryDirectory() as home:
            folders = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), home)
            return measure(self.programs / program, *arguments, environment={**os.environ, **folders})
