#include "core/learning/tensors/losses/fuzzy_loss.h"

namespace fuzzyscope {
namespace {

/// The squared miss of each membership exp(-r).
class ArticleLoss final : public FuzzyLoss {
public:
    Tensor atRadii(const Tensor& squaredRadii, const Tensor& target, const Tensor& mask) const override {
        // The root has no derivative at 0.
        const Tensor miss = target - (-(squaredRadii + 1e-9).sqrt()).exp();
        return (mask * miss * miss).sum() / squaredRadii.size(0);
    }

    double weight(const Checkpoint& model, const TrainOptions& /*options*/) const override { return model.inputSide(); }
};

} // namespace

std::unique_ptr<FuzzyLoss> makeArticleLoss(const Vocabulary& /*vocabulary*/, at::Device /*device*/) {
    return std::make_unique<ArticleLoss>();
}

} // namespace fuzzyscope
