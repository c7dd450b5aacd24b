#include "core/learning/dense/fuzzy_head.h"
#include "core/regression/readout.h"
#include "tests/support/suite.h"
#include <random>

namespace fuzzyscope::testing {

class FuzzyHeadTest : public QObject {
    Q_OBJECT

    static Matrix column(const std::vector<float>& logits) {
        Matrix matrix(countOf(logits), 1);
        matrix.values = logits;
        return matrix;
    }
    static float logitOf(double truth) { return static_cast<float>(std::log(truth / (1 - truth))); }

    /// Equations 3 to 9 as the paper prints them.
    static long double printedLogOdds(const HeadShape& shape, const std::vector<long double>& logits) {
        const auto sigmoid = [](long double x) { return 1 / (1 + std::exp(-x)); };
        const auto [j, k, l, m] = shape.lengths;
        long double all = 1;
        for (int i = 0; i < std::max({j, k, l, m}); ++i) {
            const long double t = sigmoid(logits[i % j]) * sigmoid(logits[j + i % k]);
            const long double c = sigmoid(logits[j + k + i % l]);
            const long double d = sigmoid(logits[j + k + l + i % m]);
            const long double implication = 1 - t + t * (c + d - c * d);
            all *= ((1 + std::exp(4.5L)) * sigmoid(9 * (implication - 0.5L)) - 1) / (std::exp(4.5L) - 1);
        }
        return std::log(all / (1 - all));
    }

private Q_SLOTS:
    void givesValuesWorkedOutByHand() {
        FuzzyHead head({});
        const float logOdds =
            head.forward(column({logitOf(0.8), logitOf(0.5), logitOf(0.9), logitOf(0.2), logitOf(0.5)}))[0];
        // T = (0.4, 0.72) and S = 0.6, so 1 - T + TS = (0.84, 0.712). Their sigmoids are 0.955212 and 0.870794.
        const HeadTrace trace = head.trace(0);
        VERIFY_NEAR(trace.conjunctions[0], 0.4, 1e-6);
        VERIFY_NEAR(trace.conjunctions[1], 0.72, 1e-6);
        VERIFY_NEAR(trace.disjunctions[1], 0.6, 1e-6);
        VERIFY_NEAR(trace.implications[0], 0.965440, 1e-5);
        VERIFY_NEAR(trace.implications[1], 0.879125, 1e-5);
        VERIFY_NEAR(trace.result, 0.848742, 1e-5);
        VERIFY_NEAR(logistic(logOdds), 0.848742, 1e-5);
    }

    void repeatsTheShorterVectors() {
        const HeadShape shape{{2, 3, 1, 2}};
        QCOMPARE(shape.implications(), 3);
        QCOMPARE(shape.inputsOf(1), (std::array{1, 3, 5, 7}));
        QCOMPARE(shape.inputsOf(2), (std::array{0, 4, 5, 6}));
    }

    void keepsTheOperatorsAxioms() {
        const Truth yes = Truth::of(1);
        const Truth no = Truth::of(0);
        std::mt19937 random(1);
        std::uniform_real_distribution<float> uniform;
        for (int trial = 0; trial < 1000; ++trial) {
            const Truth a = Truth::of(uniform(random));
            const Truth b = Truth::of(uniform(random));
            const Truth higher = Truth::of(std::lerp(b.yes, 1.F, uniform(random)));
            for (const auto& [join, neutral] : {std::pair(&productNorm, yes), {&probabilisticSum, no}}) {
                VERIFY_NEAR(join(a, b).yes, join(b, a).yes, 1e-6);
                VERIFY_NEAR(join(join(a, b), higher).yes, join(a, join(b, higher)).yes, 1e-6);
                VERIFY_NEAR(join(neutral, a).yes, a.yes, 1e-6);
                VERIFY_NEAR(join(a, b).yes + join(a, b).no, 1, 1e-6);
                QVERIFY(join(a, b).yes <= join(a, higher).yes + 1e-6);
            }
            for (const auto implies : {&reichenbach, &sigmoidalImplication}) {
                QVERIFY(implies(higher, a).yes <= implies(b, a).yes + 1e-6 &&
                        implies(a, b).yes <= implies(a, higher).yes + 1e-6);
                VERIFY_NEAR(implies(a, b).yes + implies(a, b).no, 1, 1e-5);
                VERIFY_NEAR(implies(no, no).yes, 1, 1e-6);
                VERIFY_NEAR(implies(yes, yes).yes, 1, 1e-6);
                QCOMPARE(implies(yes, no).yes, 0.F);
            }
        }
    }

    void matchesThePrintedEquationsAndTheirNumericalGradient() {
        std::mt19937 random(1);
        for (const HeadShape& shape : {HeadShape{}, HeadShape{{1, 1, 1, 1}}, HeadShape{{2, 5, 3, 1}}}) {
            // At 6, four truths together come within 4e-11 of 1, which a float rounds to 1.
            for (const float reach : {1.F, 6.F}) {
                Matrix logits(shape.inputs(), 37);
                std::ranges::generate(logits.values,
                                      [&] { return std::uniform_real_distribution(-reach, reach)(random); });
                for (int input = 0; input < logits.rows; ++input) {
                    logits(input, 0) = input < shape.lengths[0] + shape.lengths[1] ? -reach : reach;
                    logits(input, 1) = -logits(input, 0);
                }
                FuzzyHead head(shape);
                const std::span<const float> logOdds = head.forward(logits);
                const Matrix gradient = head.backward(std::vector(logits.columns, 2.F));
                for (int sample = 0; sample < logits.columns; ++sample) {
                    std::vector<long double> own(logits.rows);
                    for (int input = 0; input < logits.rows; ++input)
                        own[input] = logits(input, sample);
                    VERIFY_NEAR(logOdds[sample], printedLogOdds(shape, own), 2e-4);
                    for (int input = 0; input < logits.rows; ++input) {
                        const auto moved = [&](long double by) {
                            auto copy = own;
                            copy[input] += by;
                            return printedLogOdds(shape, copy);
                        };
                        VERIFY_NEAR(gradient(input, sample), 2 * (moved(1e-2L) - moved(-1e-2L)) / 2e-2L, 2e-3);
                    }
                }
            }
        }
    }

    void keepsAGradientWhenSaturated() {
        for (const HeadShape& shape : {HeadShape{}, HeadShape{{16, 16, 16, 16}}}) {
            for (const float sure : {30.F, 1e30F, -30.F, -1e30F}) {
                Matrix logits(shape.inputs(), 1, -sure);
                std::fill_n(logits.values.begin(), shape.lengths[0] + shape.lengths[1], sure);
                FuzzyHead head(shape);
                const float logOdds = head.forward(logits)[0];
                QVERIFY(std::isfinite(logOdds) && logOdds * std::copysign(1.F, sure) < -20);
                const Matrix& gradient = head.backward(std::vector{1.F});
                QVERIFY(allFinite(gradient.values) && gradient(0, 0) < -0.01 && gradient.values.back() > 0.01);
            }
        }
    }

    void startsUndecided() {
        std::mt19937_64 random(1);
        for (const HeadShape& shape : {HeadShape{}, HeadShape{{16, 2, 3, 1}}}) {
            const NetworkPlan plan{2, {4}, {4}, {shape.inputs()}};
            Weights weights = initialWeights(plan, random);
            centreHead(weights, plan, shape);
            VERIFY_NEAR(FuzzyHead(shape).forward(column(weights.at(biasName(Branch::Joint, 0)).values))[0], 0, 0.02);
        }
    }
};

FUZZYSCOPE_SUITE(FuzzyHeadTest)

} // namespace fuzzyscope::testing

#include "fuzzy_head_test.moc"
