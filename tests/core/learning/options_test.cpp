#include "core/learning/batches.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace fuzzyscope::testing {

class OptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paperHasTheNotebooksSettings() {
        const TrainOptions paper = resolveOptions({.preset = Preset::Paper}, nullptr);
        QVERIFY(paper.architecture == (Architecture{Network::Article, 2, 2}) && paper.loss == Loss::Article);
        QVERIFY(paper.knobs == (Knobs{1, 1, 2e-3}) && !paper.oneCycle);
        QCOMPARE(std::tuple(paper.epochs, paper.batchSize, paper.clipNorm, paper.decodedShare),
                 std::tuple(50, 256, 1.0, 1.0));
    }

    void choosesNetworkAndLossSeparately() {
        const TrainOptions options = resolveOptions({.preset = Preset::Paper, .network = Network::Compact}, nullptr);
        QVERIFY(options.architecture.network == Network::Compact && options.loss == Loss::Article);
        QVERIFY(resolveOptions({.loss = Loss::Article}, nullptr).loss == Loss::Article);
    }

    void fitsTheDimensionsToEachOther() {
        QCOMPARE(resolveOptions({.latent = 1}, nullptr).architecture.termDims, 1);
        QCOMPARE(resolveOptions({.latent = 30}, nullptr).architecture.termDims, 2);
        QCOMPARE(resolveOptions({.termDims = 20}, nullptr).architecture.latent, 20);
        VERIFY_FAILS(resolveOptions({.latent = 2, .termDims = 3}, nullptr), "cannot read 3 dimensions");
    }

    void goesOnWithThePresentModel() {
        const TrainOptions first = resolveOptions({.preset = Preset::Best, .latent = 5, .gamma = 0}, nullptr);
        const TrainOptions next = resolveOptions({}, &first);
        QVERIFY(next.preset == Preset::Best && next.architecture == first.architecture);
        QCOMPARE(next.knobs.gamma, 1.0);
        VERIFY_FAILS(resolveOptions({.latent = 6}, &first), "--restart");
        VERIFY_FAILS(resolveOptions({.preset = Preset::Paper}, &first), "article network with latent size 2");
        QVERIFY(resolveOptions({.restart = true}, &first).architecture == Architecture{});
    }

    void holdsOutATenthButNoScarceLabel() {
        Bands bands(1000);
        const Split split = splitSamples(bands.labels);
        QCOMPARE(countOf(split.heldOut), 100);
        std::set<int> all(split.training.begin(), split.training.end());
        all.insert(split.heldOut.begin(), split.heldOut.end());
        QCOMPARE(countOf(all), 1000);
        QCOMPARE(countOf(split.training), 900);

        bands.answer({{split.heldOut[0], AnswerKind::Yes, 0}});
        QCOMPARE(splitSamples(bands.labels).heldOut, std::vector(split.heldOut.begin() + 1, split.heldOut.end()));
    }

    void dealsEverySampleInAnEpochAndTopsUpLabels() {
        Bands bands(1000);
        bands.answer({{7, AnswerKind::Yes, 1}});
        const std::vector<int> rows = splitSamples(bands.labels).training;
        BatchDealer dealer(rows, bands.labels, 100, 0);
        std::set<int> seen;
        for (int step = 0; step < dealer.stepsPerEpoch(0.25); ++step) {
            const std::vector<int> batch = dealer.next(0.25);
            QCOMPARE(countOf(batch), 100);
            QVERIFY(std::ranges::count(batch, 7) >= 24);
            seen.insert(batch.begin(), batch.end());
        }
        QCOMPARE(seen, std::set(rows.begin(), rows.end()));
    }
};

FUZZYSCOPE_SUITE(OptionsTest)

} // namespace fuzzyscope::testing

#include "options_test.moc"
