"""Training on MNIST with all of its labels, and the window that shows it."""

from statistics import mean, median

from measuring import SEEDS, Bench, Measured, measure, show


class Training(Bench):
    def train(self, *options: object) -> Measured:
        program, project = self.programs / "fuzzyscope", self.scratch / "mnist.fuzzyscope"
        project.unlink(missing_ok=True)
        measure(program, "new", project, "mnist")
        return measure(program, "train", project, "--json", *options)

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
            theirs.append(self.baseline_least("train_seconds", "compact", "--epochs", 3))
        for options, runs in variants.items():
            print(" ".join(("fast", *options)) + ", beside cvae.py compact --epochs 3")
            self.show_runs(runs, theirs)

    def best(self) -> None:
        runs = [self.train("--preset", "best", "--seed", seed) for seed in SEEDS]
        print("best")
        self.show_runs(runs, [])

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
