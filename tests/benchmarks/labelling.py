"""The labelling loop, played with default settings."""

import random
from statistics import mean, median

from measuring import MNIST, SEEDS, Bench, measure, show
from player import FASHION, SIDE, Player, Pool, Row, read_labels, rows_of


class Labelling(Bench):
    def accuracy_by_answers(self, name: str, pools: list[Pool], counts: tuple[int, ...]) -> None:
        print(f"{name}: test accuracy of a new model, %")
        for picks, answer in (("hints", Player.answer_hints), ("random picks", Player.answer_at_random)):
            accuracies: dict[int, list[float]] = {count: [] for count in counts}
            for seed, pool in zip(SEEDS, pools):
                player = Player(self, pool, seed)
                for count in counts:
                    answer(player, count)
                    accuracies[count].append(player.trained_accuracy("--restart"))
            for count in counts:
                show(f"{count} {picks}", accuracies[count])

    def mnist(self) -> None:
        self.accuracy_by_answers("MNIST", [Pool.shuffled(MNIST, seed) for seed in SEEDS], (30, 100, 1000))

    def fashion(self) -> None:
        self.accuracy_by_answers("Fashion-MNIST", [Pool.shuffled(FASHION, seed) for seed in SEEDS], (100, 1000))

    def rare(self) -> None:
        print("MNIST with class k thinned to 0.65^k, 200 answers")
        for picks, answer in (("hints", Player.answer_hints), ("random picks", Player.answer_at_random)):
            found, recalls = [], []
            for seed in SEEDS:
                player = Player(self, Pool.shuffled(MNIST, seed, thinning=0.65), seed)
                answer(player, 200)
                player.trained_accuracy()
                pairs = list(zip(read_labels(player.pool.test_labels), rows_of(player.run("predict", player.pool.test_images))))
                found.append(float(len({player.pool.truth[sample] for sample in player.asked})))
                recalls.append(100 * mean(mean(row["prediction"] == str(k) for own, row in pairs if own == k) for k in range(10)))
            show(f"{picks}: classes found", found, 1)
            show(f"{picks}: mean recall on the test set, %", recalls)

    def wrong_run(self, seed: int, wrong_count: int) -> tuple[float, float]:
        """The accuracy, and how many of the wrong answers are among the 40 most disputed."""
        player = Player(self, Pool.shuffled(MNIST, seed), seed)
        lies = iter(player.chance.sample([True] * wrong_count + [False] * (300 - wrong_count), 300))
        wrong = set()

        def reply(hint: Row) -> str:
            if not next(lies):
                return player.truthfully(hint)
            wrong.add(hint["id"])
            return f"{player.wrong_class(hint)},"

        player.answer_hints(300, reply)
        accuracy = player.trained_accuracy()
        return accuracy, len(wrong & {row["id"] for row in rows_of(player.run("suggest", "--disputed", "--count", 40))})

    def wrong(self) -> None:
        clean, spoilt = ([self.wrong_run(seed, count) for seed in SEEDS] for count in (0, 30))
        print("MNIST, 300 answers")
        show("test accuracy with none wrong, %", [accuracy for accuracy, _ in clean])
        show("test accuracy with 30 wrong, %", [accuracy for accuracy, _ in spoilt])
        show("of those, among the 40 most disputed", [caught for _, caught in spoilt], 1)

    def noes_run(self, seed: int, yeses: int, noes: int) -> float:
        player = Player(self, Pool.shuffled(MNIST, seed), seed)
        player.answer_at_random(yeses)

        def deny(hint: Row) -> str:
            """The suggestion if it is wrong, and otherwise any wrong class."""
            is_wrong = hint["suggestion"] and f"{hint['suggestion']}," != player.truthfully(hint)
            return f"{hint['suggestion'] if is_wrong else player.wrong_class(hint)},0"

        player.answer_hints(yeses + noes, deny)
        return player.trained_accuracy()

    def noes(self) -> None:
        print('MNIST with "not this class" answers: test accuracy, %')
        for yeses, noes in ((0, 1000), (20, 0), (20, 200)):
            show(f"{yeses} random yeses, then {noes} noes", [self.noes_run(seed, yeses, noes) for seed in SEEDS])

    def audit(self) -> None:
        print("audits of 100, each of new samples: 95% intervals that cover the model's true accuracy, %")
        for name, folder in (("MNIST", MNIST), ("Fashion-MNIST", FASHION)):
            player = Player(self, Pool.shuffled(folder, 0), 0)
            player.answer_hints(100)
            player.trained_accuracy()
            truth = player.pool.truth
            rows = [row for row in rows_of(player.run("predict")) if int(row["id"]) not in player.asked]
            accuracy = mean(row["prediction"] == str(truth[int(row["id"])]) for row in rows)
            drawn = [int(row["id"]) for row in rows_of(player.run("audit", "--count", 200 * 100))]
            covered = []
            for first in range(0, len(drawn), 100):
                # Skipping the samples of the audit before takes them out of the score.
                answers = dict.fromkeys(drawn[max(first - 100, 0) : first], ",skip")
                answers |= {sample: f"{truth[sample]}," for sample in drawn[first : first + 100]}
                estimate = player.say(answers, "audit", "--json").report["model"]["audit"]
                covered.append(100.0 * (estimate["low"] <= accuracy <= estimate["high"]))
            show(f"{name}, 200 audits, true accuracy {100 * accuracy:.1f}%", [mean(covered)], 1)

    def rounds(self) -> None:
        for name, every in (("at the end", 100), ("after every round", 10)):
            players, accuracies = [], []
            for seed in SEEDS:
                players.append(Player(self, Pool.shuffled(MNIST, seed), seed))
                for count in range(every, 101, every):
                    players[-1].answer_hints(count)
                    accuracy = players[-1].trained_accuracy()
                accuracies.append(accuracy)
            print(f"MNIST, 100 answers in ten rounds, training {name}")
            show("test accuracy, %", accuracies)
            show("all commands, s", [player.seconds for player in players], 1)
            show("peak memory, MB", [player.megabytes for player in players], 0)

    def answering(self) -> None:
        runs = [self.view("practice") for _ in SEEDS]
        print("Label MNIST from scratch, 100 answers in the window while it retrains")
        show("start to first hints, s", [run.report["first_hints_at"] - run.started_at for run in runs])
        for key, name in (("recolour_ms", "key to recoloured map"), ("hints_ms", "key to next hints")):
            show(f"{name}, median, ms", [median(run.report[key]) for run in runs], 0)
            show(f"{name}, worst, ms", [max(run.report[key]) for run in runs], 0)
        show("30,000 samples relabelled, stored and drawn, ms", [max(run.report["relabel_ms"]) for run in runs], 0)
        show("peak memory, MB", [run.megabytes for run in runs], 0)

    def graph(self) -> None:
        pool = Pool.shuffled(MNIST, 0)
        # Ten copies, each moved by up to a pixel and with a pixel of its own, so that no two images are equal.
        chance = random.Random(0)
        shifts = [dy * SIDE + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1)] + [2]
        copies = [chance.randbytes(1) + (image[shift:] + image[:shift])[1:] for shift in shifts for image in pool.images]
        pools = [Pool(MNIST, images, []) for images in (pool.images[:6000], pool.images, copies)]
        seconds = [[Player(self, sized, 0).run("suggest").seconds for sized in pools] for _ in SEEDS]
        start_up = min(measure(self.programs / "fuzzyscope", "--version").seconds for _ in SEEDS)
        print("the first suggest, as a whole command")
        for size, sized in enumerate(pools):
            show(f"{len(sized.images)} samples, s", [run[size] for run in seconds])
        for size in (1, 2):
            ratios = [(run[size] - start_up) / (run[size - 1] - start_up) for run in seconds]
            show(f"{len(pools[size].images)} / a tenth of that, without start-up", ratios, 1)
        theirs = self.baseline_least("hints_seconds", "compact", "--epochs", 1, "--labels", 100)
        show("baseline's hints_seconds", [theirs])
        show("60000 samples / baseline's", [run[1] / theirs for run in seconds])
