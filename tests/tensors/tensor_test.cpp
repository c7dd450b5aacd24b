#include "core/learning/tensors/cvae.h"
#include "core/learning/tensors/distortion.h"
#include "core/learning/tensors/losses/fuzzy_loss.h"
#include "core/learning/tensors/optimiser.h"
#include "core/learning/tensors/runtime.h"
#include "tests/support/suite.h"
#include "tests/tensors/examples.h"

namespace fuzzyscope::testing {

class TensorTest : public QObject {
    Q_OBJECT

    at::Generator m_random = at::detail::createCPUGenerator(1);

    static double lossOf(Loss kind, const std::vector<float>& target, const std::vector<float>& mask) {
        return makeFuzzyLoss(kind, twoGroups(), at::kCPU)
            ->atRadii(row({1, 4, 9, 0.25, 2}), row(target), row(mask))
            .item<double>();
    }

private Q_SLOTS:
    void rulesAgreeWithTheirPlainForm() {
        at::Generator random = at::detail::createCPUGenerator(1);
        const RuleTensors rules{at::randn({3, 5}, random), at::randn({2 * rulesPerClass, 3}, random),
                                at::randn({2 * rulesPerClass, 3}, random)};
        const RuleBase plain{toMatrix(rules.mixing), toMatrix(rules.centres), toMatrix(rules.sharpness)};
        const Matrix means = toMatrix(at::randn({4, 5}, random));
        const Matrix radii = toMatrix(rules.squaredRadii(viewOf(means)));
        for (int row = 0; row < means.rows; ++row)
            for (int term = 0; term < 2; ++term)
                VERIFY_NEAR(radii(row, term), plain.squaredRadius(term, plain.featuresOf(means.row(row))), 1e-3);
    }

    void computesTheArticlesLossByHand() {
        const double expected = std::pow(1 - std::exp(-1), 2) + std::pow(std::exp(-2), 2) + std::pow(std::exp(-0.5), 2);
        VERIFY_NEAR(lossOf(Loss::Article, {1, 0, 0, 0, 0}, {1, 1, 0, 1, 0}), expected, 1e-6);
    }

    void computesTheCompetingLossByHand() {
        const double classes = 1 + std::log(std::exp(-1) + std::exp(-4) + std::exp(-9)) + 0.1 * std::log(2);
        const double sizes = 2 + std::log(std::exp(-0.25) + std::exp(-2));
        VERIFY_NEAR(lossOf(Loss::Competing, {1, 0, 0, 0, 1}, {1, 1, 1, 1, 1}),
                    classes + 0.3 * sizes + 0.1 * std::log(3), 1e-5);
        // With part of a group masked out, each term stands alone: -log(m) for a yes, -log(1.001 - m) for a no.
        VERIFY_NEAR(lossOf(Loss::Competing, {0, 1, 0, 0, 0}, {1, 1, 0, 0, 0}), 4 - std::log(1.001 - std::exp(-1)),
                    1e-5);
        QCOMPARE(lossOf(Loss::Competing, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}), 0.0);
    }

    void chargesOnlyATermsOwnSamplesForItsSize() {
        const Tensor shapes = row({2, 0, 0, 0.5}).view({1, 2, 2}).repeat({5, 1, 1}).requires_grad_();
        const Tensor target = row({0, 1, 0, 0, 0});
        // With every term masked out, their size is all that is left of the loss.
        const auto sprawlOf = [&](const Vocabulary& vocabulary) {
            return makeCompetingLoss(vocabulary, at::kCPU)
                ->atMeans(row({0, 0}), {at::zeros({5, 2}), shapes}, target, 0 * target);
        };
        const Tensor sprawl = sprawlOf(twoGroups());
        VERIFY_NEAR(sprawl.item<double>(), 0.04 * (std::log(5.01 / 4.01) + std::log(1.26 / 0.26)) / 2, 1e-6);
        QVERIFY((torch::autograd::grad({sprawl}, {shapes})[0] != 0).flatten(1).any(1).equal(target[0] == 1));
        // A pinned term pulls ten times as hard, and must not find it cheaper to become a band.
        Vocabulary pinned = twoGroups();
        pinned.terms[1].pin = Pin();
        VERIFY_NEAR(sprawlOf(pinned).item<double>(), 10 * sprawl.item<double>(), 1e-5);
    }

    void givesGradientExactlyWhereTheMaskIs() {
        const auto [target, mask] = everyKindOfLabel();
        for (const Loss kind : {Loss::Competing, Loss::Article}) {
            for (const double scale : {0.0, 3.0, 1e6}) {
                const Tensor radii = (scale * at::rand({6, 5}, m_random)).requires_grad_();
                const Tensor loss = makeFuzzyLoss(kind, twoGroups(), at::kCPU)->atRadii(radii, target, mask);
                const Tensor gradient = torch::autograd::grad({loss}, {radii})[0];
                QVERIFY(gradient.isfinite().all().item<bool>());
                QCOMPARE(largestGap(gradient * (1 - mask), at::zeros({})), 0.0);
                QVERIFY(scale != 3 || (gradient != 0).equal(mask == 1));
            }
        }
    }

    void matchesNumericalGradients() {
        const auto [target, mask] = everyKindOfLabel();
        const std::vector<Tensor> inputs{at::randn({6, 3}, m_random).requires_grad_(),
                                         at::randn({5, 2}, m_random).requires_grad_(),
                                         (0.5 * at::randn({5, 2, 2}, m_random)).requires_grad_()};
        for (const Loss kind : {Loss::Competing, Loss::Article}) {
            const auto fuzzyLoss = makeFuzzyLoss(kind, twoGroups(), at::kCPU);
            const auto loss = [&, t = target, m = mask] {
                return fuzzyLoss->atMeans(inputs[0], {inputs[1], inputs[2]}, t, m);
            };
            const std::vector<Tensor> gradients = torch::autograd::grad({loss()}, inputs);
            for (std::size_t input = 0; input < inputs.size(); ++input) {
                const Tensor nudge = 1e-3 * at::randn(inputs[input].sizes(), m_random);
                inputs[input].detach().add_(nudge);
                const auto above = loss().item<double>();
                inputs[input].detach().sub_(2 * nudge);
                const auto below = loss().item<double>();
                inputs[input].detach().add_(nudge);
                VERIFY_NEAR((above - below) / 2, (gradients[input] * nudge).sum().item<double>(), 3e-6);
            }
        }
    }

    void agreesWithThePlainTermLayer() {
        const Tensor means = at::randn({1, 4}, m_random);
        const Tensor centres = at::randn({2, 3}, m_random);
        const Tensor shapes = at::randn({2, 3, 3}, m_random);
        const TermLayer layer{toMatrix(centres), toMatrix(shapes.flatten(1))};
        const std::vector<float> radii = toVector(squaredRadii(means, centres, shapes));
        for (int term = 0; term < 2; ++term)
            VERIFY_NEAR(radii[term], layer.squaredRadius(term, toVector(means)), 1e-4);
    }

    void computesTheVaeTermsByHand() {
        VERIFY_NEAR((Posterior{row({1, 0}), row({2, 1})}.kl().item<double>()), 2 - std::log(2), 1e-6);
        const auto natsOf = [&](const Checkpoint& checkpoint, const Tensor& outputs, const Tensor& sample) {
            Parameters parameters(checkpoint, at::kCPU, m_random);
            return Likelihood(checkpoint, parameters).nats(outputs, sample).item<double>();
        };
        VERIFY_NEAR(natsOf({}, row({0, std::log(3.0F)}), row({1, 0})), std::log(2) + std::log(4), 1e-6);
        // softplus(log(e^0.3 - 1)) is 0.3, so the deviation is 0.5: an error of 1 costs 2, and the width log(0.5 /
        // 0.2).
        const Checkpoint vectors{.inputShape = {1, 1, 2},
                                 .weights = {{"likelihood.spread", {{2}, {std::log(std::expm1(0.3F)), 0}}}},
                                 .readsVectors = true,
                                 .flags = {1}};
        VERIFY_NEAR(natsOf(vectors, row({3, std::log(3.0F)}), row({2, 0})), 2 + std::log(2.5) + std::log(4), 1e-5);
    }

    void takesAdamStepsByHand_data() {
        QTest::addColumn<bool>("isPlain");
        QTest::newRow("kernels") << false;
        QTest::newRow("operators") << true;
    }

    void takesAdamStepsByHand() {
        QFETCH(const bool, isPlain);
        const TorchThread thread({.plainOperators = isPlain});
        const Tensor weight = row({1, 2}).requires_grad_();
        const Tensor unused = row({5}).requires_grad_();
        Optimiser optimiser({{"weight", Role::Weight, weight}, {"unused", Role::Weight, unused}},
                            {.secondMomentDecay = 0.99, .weightDecay = 0.5}, 5);
        // The first step decays by 5% and moves by the rate, whatever the gradient's size.
        QCOMPARE(optimiser.descend((weight * row({30, -40})).sum(), 0.1).item<double>(), 50.0);
        VERIFY_NEAR(largestGap(weight, row({0.85F, 2})), 0, 1e-6);
        // That gradient was clipped to (3, -4), so now m = 0.37 / 0.19 and v = 0.0991 / 0.0199.
        optimiser.descend((weight * row({1, 0})).sum(), 0.1);
        const std::vector<float> second = toVector(weight);
        VERIFY_NEAR(second[0], 0.85 * 0.95 - 0.1 * (0.37 / 0.19) / std::sqrt(0.0991 / 0.0199), 1e-5);
        QVERIFY(!optimiser.descend((weight * row({INFINITY, 0})).sum(), 0.1).isfinite().item<bool>());
        QCOMPARE(toVector(weight), second);
        QCOMPARE(unused.item<double>(), 5.0);
    }

    void distortsMostImagesAndKeepsTheBackground() {
        const Tensor images = at::rand({2000, 9, 6, 3}, m_random);
        VERIFY_NEAR(largestGap(distort(images, 0, m_random), images), 0, 1e-5);
        const Tensor moved = (distort(images, 1, m_random) - images).abs().flatten(1).amax(1) > 1e-3;
        VERIFY_NEAR(moved.sum().item<int>(), 1600, 60);
        VERIFY_NEAR(largestGap(distort(at::ones_like(images), 1, m_random), at::ones({})), 0, 1e-5);
    }
};

FUZZYSCOPE_SUITE(TensorTest)

} // namespace fuzzyscope::testing

#include "tensor_test.moc"
