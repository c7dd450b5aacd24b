#include "core/learning/dense/dense_network.h"
#include "core/learning/predictor.h"
#include "tests/support/suite.h"
#include <hwy/targets.h>

namespace fuzzyscope::testing {

class DenseNetworkTest : public QObject {
    Q_OBJECT

    std::mt19937_64 m_random{1};

    Matrix noise(int rows, int columns) {
        Matrix matrix(rows, columns);
        std::ranges::generate(matrix.values, [&] { return std::normal_distribution<float>()(m_random); });
        return matrix;
    }
    static double largestGap(std::span<const float> a, std::span<const float> b) {
        double gap = a.size() == b.size() ? 0 : HUGE_VAL;
        for (std::size_t at = 0; at < std::min(a.size(), b.size()); ++at)
            gap = std::isnan(a[at] - b[at]) ? HUGE_VAL : std::max<double>(gap, std::abs(a[at] - b[at]));
        return gap;
    }

    void checkAgainstAutograd(const NetworkPlan& plan, Nonlinearity nonlinearity, Device device) {
        const Weights start = initialWeights(plan, m_random);
        const DenseSettings settings{nonlinearity, {0.5, 0.99, 0.3}};
        const auto ours = makeVectorNetwork(start, settings);
        const auto theirs = makeTorchNetwork(start, settings, device);
        // Batches of changing sizes, with every remainder that the tiles can have.
        for (const auto& [rows, copies] : {std::pair(23, 3), {1, 1}, {16, 2}}) {
            const Matrix inputs = noise(rows, plan.inputs);
            const Matrix extras = noise(plan.extra.empty() ? 0 : copies, rows);
            const Matrix outputs = ours->forward(inputs, extras.values);
            VERIFY_NEAR(largestGap(outputs.values, theirs->forward(inputs, extras.values).values), 0, 2e-3);
            const Matrix gradient = noise(outputs.rows, outputs.columns);
            if (!plan.extra.empty())
                VERIFY_NEAR(largestGap(ours->extraGradient(gradient), theirs->extraGradient(gradient)), 0, 2e-3);
            ours->learn(gradient, {1e-3, 0.5});
            theirs->learn(gradient, {1e-3, 0.5});
        }
        const Weights moved = ours->weights();
        for (const auto& [name, array] : theirs->weights()) {
            QVERIFY(array.shape == moved.at(name).shape && largestGap(array.values, start.at(name).values) > 0);
            VERIFY_NEAR(largestGap(array.values, moved.at(name).values), 0, 1e-4);
        }
    }

    void checkPlans(Device device) {
        checkAgainstAutograd({7, {70, 19}, {19}, {33, 5}, 0.5}, Nonlinearity::Silu, device);
        checkAgainstAutograd({3, {100, 50}, {100, 50}, {25, 1}, 0, true}, Nonlinearity::Elu, device);
        checkAgainstAutograd({5, {40, 17, 1}}, Nonlinearity::Relu, device);
    }

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void agreesWithAutogradOnEveryInstructionSet() {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            checkPlans(Device::Cpu);
        }
    }

    void agreesOnCudaWhereThereIsOne() {
        if (!failureOf([] { requireDevice(Device::Cuda); }).isEmpty())
            QSKIP("there is no CUDA device");
        checkPlans(Device::Cuda);
    }

    void givesAValueWorkedOutByHand() {
        // relu(2 x 3 + 1 + 0.5 x extra - 8) x 10 + 1
        const Weights weights{{"gates", {{1}, {2}}},         {"row.0.weight", {{1, 1}, {1}}},
                              {"row.0.bias", {{1}, {1}}},    {"extra.0.weight", {{1, 1}, {0.5}}},
                              {"extra.0.bias", {{1}, {-8}}}, {"joint.0.weight", {{1, 1}, {10}}},
                              {"joint.0.bias", {{1}, {1}}}};
        QCOMPARE(
            makeVectorNetwork(weights, {Nonlinearity::Relu})->forward(Matrix(1, 1, 3), std::vector{0.F, 6.F}).values,
            (std::vector{1.F, 21.F}));
        QCOMPARE(planOf(weights).joint, std::vector{1});
        for (const auto& entry : weights) {
            Weights damaged = weights;
            damaged[entry.first] = {{2}, {0, 0}};
            VERIFY_FAILS(planOf(damaged), "do not fit");
        }
    }

    void dropsItsShareAndKeepsTheMean() {
        const Weights weights{{"row.0.weight", {{1, 500}, std::vector(500, 1.F)}},
                              {"row.0.bias", {{500}, std::vector(500, 0.F)}},
                              {"row.1.weight", {{500, 1}, std::vector(500, 1.F)}},
                              {"row.1.bias", {{1}, {0}}}};
        const std::vector<float> sums = makeVectorNetwork(weights, {.nonlinearity = Nonlinearity::Relu, .dropout = 0.5})
                                            ->forward(Matrix(200, 1, 1), {})
                                            .values;
        VERIFY_NEAR(std::accumulate(sums.begin(), sums.end(), 0.0) / 200, 500, 15);
        QVERIFY(std::ranges::max(sums) - std::ranges::min(sums) > 40);
    }
};

FUZZYSCOPE_SUITE(DenseNetworkTest)

} // namespace fuzzyscope::testing

#include "dense_network_test.moc"
