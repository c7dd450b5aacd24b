#include "core/learning/algebra.h"
#include "core/learning/kernels/scanning.h"
#include "core/learning/kernels/winograd.h"
#include "core/learning/tensors/distortion.h"
#include "core/learning/tensors/linear_maps.h"
#include "core/learning/tensors/losses/fuzzy_loss.h"
#include "tests/support/suite.h"
#include "tests/tensors/examples.h"
#include <hwy/targets.h>

namespace fuzzyscope::testing {

class KernelTest : public QObject {
    Q_OBJECT

    at::Generator m_random = at::detail::createCPUGenerator(1);

    Tensor noise(at::IntArrayRef shape, double scale = 1) {
        return (scale * at::randn(shape, m_random)).requires_grad_();
    }

    /// The result of `function`, and its gradients by `inputs`.
    static std::vector<Tensor> outcome(const Hardware& hardware, const std::vector<Tensor>& inputs,
                                       const std::function<Tensor()>& function) {
        const TorchThread thread(hardware);
        const Tensor result = function();
        const Tensor upstream = at::randn(result.sizes(), at::detail::createCPUGenerator(2));
        std::vector<Tensor> parts = inputs.empty() ? inputs : torch::autograd::grad({result}, inputs, {upstream});
        parts.push_back(result);
        const at::NoGradGuard noGradients;
        parts.push_back(function());
        return parts;
    }

    /// On every instruction set the kernels must give what plain autograd gives, and with any threads the same.
    static void compare(const std::vector<Tensor>& inputs, const std::function<Tensor()>& function,
                        double tolerance = 2e-5) {
        const std::vector<Tensor> plain = outcome({.plainOperators = true}, inputs, function);
        hwy::SetSupportedTargetsForTest(0);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const std::vector<Tensor> fused = outcome({}, inputs, function);
            const std::vector<Tensor> shared = outcome({.threads = 2}, inputs, function);
            for (std::size_t part = 0; part < plain.size(); ++part) {
                QVERIFY(fused[part].sizes() == plain[part].sizes());
                const auto size = plain[part].abs().max().item<double>();
                VERIFY_NEAR(largestGap(fused[part], plain[part]) / size, 0, tolerance);
                VERIFY_NEAR(largestGap(fused[part], shared[part]) / size, 0, 1e-6);
            }
        }
    }

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void multipliesMatricesOfEveryShape() {
        for (const auto& [rows, inputs, outputs] : {std::array{1, 1, 1}, {7, 10, 20}, {23, 300, 131}, {1030, 5, 64}}) {
            const std::vector<Tensor> given{noise({rows, inputs}), noise({outputs, inputs}), noise({outputs})};
            compare(given, [&] { return denseMap(given[0], given[1], given[2]); });
            compare({given[0], given[1]}, [&] { return denseMap(given[0], given[1], {}); });
            VERIFY_NEAR(largestGap(viewOf(rowDots(toMatrix(given[0]), toMatrix(given[1]))), given[0].mm(given[1].t())),
                        0, 1e-3);
        }
    }

    void convolvesEveryShape() {
        struct Case {
            int images, height, width, from, to, kernel;
            Stepping stepping;
        };
        for (const Case& c : {Case{1, 1, 1, 1, 1, 1, {}},
                              {5, 28, 22, 1, 16, 5, {2, 1}},
                              {37, 8, 6, 16, 32, 3, {2, 0}},
                              {3, 24, 25, 3, 8, 5, {1, 2}},
                              {9, 7, 7, 8, 70, 3, {}},
                              {2, 2, 3, 16, 1, 5, {1, 2}}}) {
            const Tensor x = noise({c.images, c.height, c.width, c.from});
            const Tensor weight = noise({c.to, c.kernel, c.kernel, c.from});
            const Tensor mirrored = noise({c.from, c.kernel, c.kernel, c.to});
            const Tensor bias = noise({c.to});
            compare({x, weight, bias}, [&] { return convolve(x, weight, bias, c.stepping); });
            compare({x, weight}, [&] { return convolve(x, weight, {}, c.stepping); });
            compare({x, mirrored, bias}, [&] { return convolveTransposed(x, mirrored, bias, c.stepping); });
        }
    }

    void convolvesInWinogradsWay() {
        struct Case {
            int images;
            ImageShape wide;
            int narrowChannels, kernel;
        };
        // Whole bands and cut ones, pieces with a remainder, and channels that do not fill a vector.
        for (const Case& c : {Case{9, {16, 16, 32}, 64, 5}, {3, {15, 24, 8}, 20, 5}, {14, {13, 13, 16}, 32, 3}}) {
            const auto [height, width, channels] = c.wide;
            const ImageShape narrow{height + 1 - c.kernel, width + 1 - c.kernel, c.narrowChannels};
            QVERIFY(kernels::winograd::pays({c.wide, narrow, c.kernel}));
            const Tensor x = noise({c.images, height, width, channels});
            const Tensor y = noise({c.images, narrow.height, narrow.width, narrow.channels});
            const Tensor weight = noise({narrow.channels, c.kernel, c.kernel, channels});
            const Tensor narrowBias = noise({narrow.channels});
            const Tensor wideBias = noise({channels});
            compare({x, weight, narrowBias}, [&] { return convolve(x, weight, narrowBias, {}); });
            compare({y, weight, wideBias}, [&] { return convolveTransposed(y, weight, wideBias, {}); });
        }
    }

    void sumsBernoulliNats() {
        for (const int length : {1, 37, 5000}) {
            const Checkpoint images;
            Parameters parameters(images, at::kCPU);
            const Tensor logits = noise({3, length}, length == 37 ? 200 : 2);
            const Tensor pixels = at::rand({3, length}, m_random);
            compare({logits}, [&] { return Likelihood(images, parameters).nats(logits, pixels); });
        }
    }

    void fusesTheCompetingLoss() {
        Vocabulary vocabulary = twoGroups();
        vocabulary.terms[1].pin = Pin();
        const auto loss = makeCompetingLoss(vocabulary, at::kCPU);
        const std::pair<Tensor, Tensor> labels = everyKindOfLabel();
        for (const auto& [size, scale] : {std::pair(1, 1.0), {2, 0.5}, {2, 8.0}, {8, 0.3}}) {
            const Tensor means = noise({6, 9}, scale);
            const TermTensors terms{noise({5, size}, scale), noise({5, size, size}, 0.5)};
            compare(
                {means, terms.centres, terms.shapes},
                [&] { return loss->atMeans(means, terms, labels.first, labels.second); }, 2e-4);
        }
    }

    void findsTheHighestOfAnyRow() {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const int length : {1, 5, 16, 37, 500}) {
                std::vector<float> values = toVector(at::randn({length}, m_random));
                std::vector<float> sorted = values;
                std::ranges::sort(sorted, std::greater());
                values.insert(values.begin() + length / 2, NAN);
                QCOMPARE(kernels::barOfHighest(values, 1), sorted[0]);
                const float bar = kernels::barOfHighest(values, 4);
                QVERIFY(bar <= sorted[std::min(length, 4) - 1] && (length < 500 || bar > sorted[20]));
                for (int from = 0; from <= length + 1; ++from)
                    QCOMPARE(
                        values.begin() + kernels::firstReaching(values, bar, from),
                        std::find_if(values.begin() + from, values.end(), [&](float value) { return value >= bar; }));
            }
        }
    }

    void warpsImages() {
        for (const std::vector<std::int64_t>& shape :
             {std::vector<std::int64_t>{40, 9, 7, 1}, {40, 12, 12, 3}, {9, 1, 5, 2}, {3, 256, 255, 1}}) {
            const Tensor images = at::rand(shape, m_random);
            compare(
                {}, [&] { return distort(images, 3, at::detail::createCPUGenerator(3)); }, 2e-4);
            compare(
                {}, [&] { return turnFreely(images, at::detail::createCPUGenerator(3)); }, 2e-4);
        }
    }

    void fusesBatchNormAndSiluFaithfully() {
        for (const std::vector<std::int64_t>& shape : {std::vector<std::int64_t>{3, 16}, {70, 7, 5, 48}, {33, 512}}) {
            const std::int64_t channels = shape.back();
            // The offset would show a variance that cancels, and the large scales a sigmoid that overflows.
            const Tensor x = (at::randn(shape, m_random) + 30).requires_grad_();
            const Tensor scale = at::logspace(-1, 2.5, channels).requires_grad_();
            const Tensor shift = at::randn({channels}, m_random).requires_grad_();
            const Tensor upstream = at::randn(shape, m_random);
            std::vector<std::vector<Tensor>> results;
            for (const auto function : {normSilu, plainNormSilu}) {
                const BatchNorm norm{scale, shift, at::zeros({channels}), at::ones({channels})};
                const Tensor y = function(x, norm, {.training = true, .momentum = 0.9});
                results.push_back(torch::autograd::grad({y}, {x, scale, shift}, {upstream}));
                results.back().insert(results.back().end(),
                                      {y, norm.runningMean, norm.runningVariance, function(x.detach(), norm, {})});
            }
            for (std::size_t part = 0; part < results[0].size(); ++part)
                VERIFY_NEAR(largestGap(results[0][part], results[1][part]) /
                                results[1][part].abs().max().item<double>(),
                            0, 2e-3);
        }
    }
};

FUZZYSCOPE_SUITE(KernelTest)

} // namespace fuzzyscope::testing

#include "kernel_test.moc"
