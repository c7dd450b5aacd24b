"""Measures the figures of docs/benchmarks.md. Run it through scripts/benchmark, on a machine that is otherwise idle."""

import argparse
import tempfile
from pathlib import Path

from exploring import Exploring
from features import KINDS, SIZES, Features
from labelling import Labelling
from own_data import OwnData
from regression import Regression
from training import Training

PARTS = {
    **dict.fromkeys(("features", "steps"), Features),
    **dict.fromkeys(("fast", "best", "window", "scatter"), Training),
    **dict.fromkeys(("mnist", "fashion", "rare", "wrong", "noes", "audit", "rounds", "answering", "graph"), Labelling),
    **dict.fromkeys(("presets", "folds", "coverage", "step", "comparing"), Regression),
    **dict.fromkeys(("png", "large", "million", "looks", "claim", "snippet"), OwnData),
    **dict.fromkeys(("map", "novelty", "rules"), Exploring),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--tables", type=Path, help="the folder of the CGAN paper's data sets")
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part; may be repeated")
    parser.add_argument("--kinds", choices=KINDS, nargs="+", default=KINDS, help="of the parts features and steps")
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES, help="of the part features")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        given = (arguments.programs, Path(scratch), arguments.tables, arguments.kinds, arguments.sizes)
        runnable = [name for name in PARTS if arguments.tables or PARTS[name] is not Regression]
        for name in arguments.only or runnable:
            getattr(PARTS[name](*given), name)()


if __name__ == "__main__":
    main()
