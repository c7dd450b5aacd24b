#include "core/learning/predictor.h"
#include "core/regression/comparison.h"
#include "core/regression/ensemble_shares.h"
#include "core/regression/insights.h"
#include "core/regression/noise.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

namespace fuzzyscope::testing {

class FittingTest : public QObject {
    Q_OBJECT

    static double growing(double x, double noise) { return 4 * x + (0.05 + x) * noise; }
    static Regressor trained(const Study& study, const RegressionOptions& options) {
        return fit(study, options, {}, {}).model.value();
    }
    static RowPicture at(const Study& study, const Regressor& model, double x) {
        return rowPictureOf(study, model, {x, 0.5, NAN});
    }
    static Scores tested(const Study& study, const Regressor& model, Device device = Device::Cpu) {
        const std::vector<int> rows = study.partition.rowsFor(Partition::test);
        return scoresOf(forecastRows(model, study.table, rows, {device}), study.target(), rows);
    }

private Q_SLOTS:
    void scoresByHand() {
        const Scores scores = scoresOf(std::vector<Forecast>{{1, 0, 2, 2}, {5, 4.5, 5.5, 5}},
                                       {.values = {0, NAN, 4, 10}}, std::vector{0, 2});
        QVERIFY(scores == (Scores{1, 2.5, 0.1, 0.025, 0.5, 1.5}));
        VERIFY_NEAR(normalQuantile(0.95), 1.644854, 1e-6);
        // The draws 0 and 2 are the quantiles 1/4 and 3/4. For a target of 1, each has the loss 1/4.
        Matrix draws(1, 2);
        draws.values = {0, 2};
        QCOMPARE(energyScore(draws, std::vector{1.F}, {}), 0.5);
        const std::vector<double> shares =
            ensembleShares({Matrix(1, 1, 0), Matrix(1, 1, 2), Matrix(1, 1, 9)}, std::vector{1.F}, {});
        QCOMPARE(shares, (std::vector{0.5, 0.5, 0.0}));
    }

    void calibratesOnTheRightRank() {
        // With 19 rows the interval must reach the 18th smallest error, which is 9.
        Regressor model{.kind = {.method = Method::Linear}, .target = {{{0, 1}, {0, 1}}}};
        std::vector<double> actual(19);
        std::iota(actual.begin(), actual.end(), -9);
        const Matrix draws(19, countOf(standardNoise()));
        calibrate(model, draws, actual);
        Distribution distribution(model, standardNoise());
        distribution.setDraws(draws.row(0));
        VERIFY_NEAR(distribution.forecast().low, -9, 1e-4);
        VERIFY_NEAR(distribution.forecast().high, 9, 1e-4);
        VERIFY_NEAR(model.validationError, 90 / 19.0, 1e-9);
    }

    void widensWhereTheNoiseDoes() {
        const Study study = studyOf(growing);
        const Regressor model = trained(study, quickOptions({}, 150));
        for (const double x : {0.15, 0.85}) {
            const Forecast forecast = at(study, model, x).forecast;
            VERIFY_NEAR(forecast.median, 4 * x, 0.15);
            VERIFY_NEAR((forecast.high - forecast.low) / (2 * 1.645 * (0.05 + x)), 1, 0.2);
        }
        const std::vector<Importance> importances = importancesOf(study, model);
        QVERIFY(importances[0].column == 0 && importances[0].rise > 1 && std::abs(importances[1].rise) < 0.03);
    }

    void widensBeyondTheTrainingRange() {
        Table table = tableOf([](double, double noise) { return noise; }, 600);
        for (int row = 0; row < 600; ++row)
            table.columns[2].values[row] += 50 * (table.columns[0].values[row] = row / 600.0);
        const Study study = makeStudy(table, {.columns = {2}, .holdOut = {HoldOut::Order}});
        for (const Method method : {Method::Cgan, Method::Trees}) {
            const Regressor model = trained(study, quickOptions({.method = method}, 0));
            QVERIFY2(tested(study, model).coverage > 0.85, concat(tested(study, model).coverage).c_str());
            QVERIFY(at(study, model, 1.2).forecast.holds(60));
        }
    }

    void drawsTwoModesAndLittleBetween() {
        const Study study =
            studyOf([](double x, double noise) { return (std::fmod(1e4 * x, 1) < 0.3 ? 2 : -2) + 0.2 * noise; });
        const std::vector<double> draws = at(study, trained(study, quickOptions({}, 0)), 0.5).quantiles;
        const auto shareNear = [&](double mode) {
            return static_cast<double>(
                       std::ranges::count_if(draws, [&](double draw) { return std::abs(draw - mode) < 0.7; })) /
                   countOf(draws);
        };
        VERIFY_NEAR(shareNear(2), 0.3, 0.06);
        VERIFY_NEAR(shareNear(-2), 0.7, 0.06);
    }

    void followsASkew() {
        const Study study = studyOf([](double x, double noise) { return x + std::exp(noise); });
        const Forecast forecast = at(study, trained(study, quickOptions({}, 150)), 0.5).forecast;
        VERIFY_NEAR(forecast.low, 0.5 + std::exp(-1.645), 0.12);
        VERIFY_NEAR(forecast.median, 1.5, 0.15);
        VERIFY_NEAR(forecast.high, 0.5 + std::exp(1.645), 1.0);
    }

    void predictsCountsAsCounts() {
        const Study study =
            studyOf([](double x, double noise) { return std::max(std::round(6 * x - 2 + noise), 0.0); });
        const Regressor model = trained(study, quickOptions({}, 100));
        QCOMPARE(at(study, model, 0.05).forecast.median, 0);
        QCOMPARE(at(study, model, 0.05).forecast.low, 0);
        QCOMPARE(at(study, model, 0.83).forecast.median, 3);
        QCOMPARE(at(study, model, 0.83).forecast.high, 4);
        VERIFY_NEAR(tested(study, model).coverage, 0.9, 0.05);
    }

    void everyModelLearnsAndItsIntervalsHold() {
        const Study study = studyOf([](double x, double noise) { return 4 * x + 0.25 * noise; }, 4000);
        std::vector<ModelKind> kinds = contendersLike({.head = {{2, 3, 1, 2}}});
        kinds.insert(kinds.end(), {{Preset::Best}, {Preset::Paper, Method::GeneratorOnly}});
        for (const ModelKind& kind : kinds) {
            const Scores scores =
                tested(study, trained(study, quickOptions(kind, kind.method == Method::Dnn     ? 2
                                                                : kind.method == Method::Trees ? 120
                                                                                               : 25)));
            // The noise alone gives 0.2, and a constant 1.
            QVERIFY2(scores.mae < (kind.method == Method::Dnn ? 0.9 : 0.26),
                     concat(kind.text(), ' ', scores.mae).c_str());
            VERIFY_NEAR(scores.coverage, 0.9, 0.05);
        }
    }

    void hasTreesThatAreAFairRival() {
        const Study study = studyOf([](double x, double noise) { return std::floor(5 * x) + 0.25 * noise; });
        VERIFY_NEAR(tested(study, trained(study, quickOptions({.method = Method::Trees}, 0))).mae, 0.2, 0.025);
    }

    void learnsFromTheAdversaryAloneAndIsStillCalibrated() {
        const Study study = studyOf([](double x, double noise) { return 4 * x + 0.25 * noise; }, 4000);
        for (const Injection injection : {Injection::None, Injection::Both}) {
            const FitResult result = fit(study, quickOptions({Preset::Paper, Method::Cgan, injection}, 40), {}, {});
            const Scores scores = tested(study, *result.model);
            QVERIFY2(scores.mae < 0.85, concat(scores.mae).c_str());
            VERIFY_NEAR(scores.coverage, 0.9, 0.05);
            QVERIFY(std::ranges::any_of(result.state.curve,
                                        [](const GanPoint& point) { return point.discriminator < 1.37; }));
        }
    }

    void hasTheAppendixsLayers() {
        const Regressor model =
            trained(studyOf(growing, 200),
                    quickOptions({Preset::Paper, Method::Cgan, Injection::Generator, {}, Appendix::Pumadyn}, 1));
        const NetworkPlan generator = planOf(model.members.at(0).weights);
        QCOMPARE(generator.extra, (std::vector{100, 100}));
        QCOMPARE(generator.joint, (std::vector{75, 75, 75, 75, 50, 5}));
        QCOMPARE(planOf(model.members[0].discriminator).joint, (std::vector{50, 50, 50, 25, 1}));
    }

    void neverSeesTheTestRowsNorTheThreadCount() {
        const Study study = studyOf(growing, 400);
        Study spoilt = study;
        for (const int row : study.partition.rowsFor(Partition::test))
            for (Column& column : spoilt.table.columns)
                column.values[row] = -1e6 * row;
        for (const ModelKind& kind :
             {ModelKind{}, {Preset::Best}, {Preset::Paper}, {.method = Method::Trees}, {.method = Method::Linear}}) {
            RegressionOptions options = quickOptions(kind, 5);
            const Regressor model = trained(study, options);
            options.hardware.threads = 3;
            QVERIFY2(model == trained(spoilt, options), kind.text().c_str());
            options.seed = 1;
            QCOMPARE(model == trained(study, options), kind.method == Method::Linear);
        }
    }

    void goesOnAndStops() {
        const Study study = studyOf(growing, 1000);
        const Regressor first = trained(study, quickOptions({}, 2));
        std::stop_source stop;
        const FitResult second =
            fit(study, quickOptions({}, 400), {&first, 2}, stop.get_token(), {[&](const FitState& state, const auto&) {
                    if (state.step >= 60)
                        stop.request_stop();
                }});
        QVERIFY(second.outcome == Outcome::Stopped && second.state.step == 60 && second.state.curve[0].epoch == 12);
        QVERIFY(second.model->validationError < 0.8 * first.validationError);
        QVERIFY(!fit(study, quickOptions(), {}, stop.get_token()).model);
    }

    void tellsAGapFromTheNoise() {
        Contender winner{.trials = {{{1.0}}, {{1.0}}}};
        Contender other = winner;
        const std::vector<double> errors(100, 1);
        std::vector<double> others;
        for (int pair = 0; pair < 50; ++pair)
            others.insert(others.end(), {0.3, 2.3});
        // The gap is 0.3, and its standard error 1.005 / 10, which Student's 1.984 multiplies.
        measureGap(other, others, winner, errors);
        VERIFY_NEAR(other.gap, 0.3, 1e-9);
        VERIFY_NEAR(other.noise, 0.1994, 1e-3);
        QCOMPARE(standingOf({winner, other}, 1), "worse");
        other.trials = {{{1.1}}, {{1.3}}, {{1.5}}};
        measureGap(other, others, winner, errors);
        QCOMPARE(standingOf({winner, other}, 1), "within noise");
        VERIFY_CONTAINS(verdictOf({winner, other}).c_str(), "within the noise");
    }

    void trainsOnCudaWhereThereIsOne() {
        if (!failureOf([] { requireDevice(Device::Cuda); }).isEmpty())
            QSKIP("there is no CUDA device");
        const Study study = studyOf(growing);
        const Regressor model = trained(study, {{}, 40, 0, {Device::Cuda, 2}});
        VERIFY_NEAR(tested(study, model, Device::Cuda).mae, tested(study, model).mae, 1e-4);
        VERIFY_NEAR(tested(study, model).mae, tested(study, trained(study, quickOptions())).mae, 0.02);
    }
};

FUZZYSCOPE_SUITE(FittingTest)

} // namespace fuzzyscope::testing

#include "fitting_test.moc"
