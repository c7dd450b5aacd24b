"""Measures the figures of docs/benchmarks.md. Run it through scripts/benchmark, on a machine that is otherwise idle."""

import argparse
import tempfile
from pathlib import Path

from exploring import Exploring
from labelling import Labelling
from own_data import OwnData
from regression import Regression
from training import Training

PARTS = {
    **dict.fromkeys(("fast", "best", "window", "scatter"), Training),
    **dict.fromkeys(("mnist", "fashion", "rare", "wrong", "noes", "audit", "rounds", "answering", "graph"), Labelling),
    **dict.fromkeys(("presets", "folds", "coverage", "step", "comparing", "rows"), Regression),
    **dict.fromkeys(("png", "large", "sizes", "looks", "claim", "snippet"), OwnData),
    **dict.fromkeys(("map", "novelty", "rules"), Exploring),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--baseline", type=Path, help="cvae.py, the same model in eager PyTorch")
    parser.add_argument("--gan-baseline", type=Path, help="cgan.py, the regression models in eager PyTorch")
    parser.add_argument("--tables", type=Path, help="the folder of the CGAN paper's data sets")
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part; may be repeated")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        given = (arguments.programs, Path(scratch), arguments.baseline, arguments.gan_baseline, arguments.tables)
        runnable = [name for name in PARTS if arguments.tables or PARTS[name] is not Regression or name == "rows"]
        if not arguments.baseline:
            runnable.remove("snippet")  # It needs PyTorch.
        for name in arguments.only or runnable:
            getattr(PARTS[name](*given), name)()


if __name__ == "__main__":
    main()
