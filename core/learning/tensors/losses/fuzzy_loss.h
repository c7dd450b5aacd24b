#pragma once

#include "core/fuzzy/vocabulary.h"
#include "core/learning/options.h"
#include "core/learning/tensors/cvae.h"
#include <memory>

namespace fuzzyscope {

/// The distance between memberships and labels. A masked-out term gets no gradient from that sample.
class FuzzyLoss {
public:
    virtual ~FuzzyLoss() = default;

    /// The mean over the rows. All three have a row for each sample and a column for each term.
    virtual Tensor atRadii(const Tensor& squaredRadii, const Tensor& target, const Tensor& mask) const = 0;
    /// The same for these means under these terms, with anything that the loss asks of the terms themselves.
    virtual Tensor atMeans(const Tensor& means, const TermTensors& terms, const Tensor& target,
                           const Tensor& mask) const {
        return atRadii(squaredRadii(means, terms.centres, terms.shapes), target, mask);
    }
    /// What keeps it level with the reconstruction of this model's samples.
    virtual double weight(const Checkpoint& model, const TrainOptions& options) const = 0;
};

using LossMaker = std::unique_ptr<FuzzyLoss>(const Vocabulary& vocabulary, at::Device device);

// In the order of the names of Loss.
#define FUZZYSCOPE_LOSSES makeCompetingLoss, makeArticleLoss
LossMaker FUZZYSCOPE_LOSSES;

inline std::unique_ptr<FuzzyLoss> makeFuzzyLoss(Loss kind, const Vocabulary& vocabulary, at::Device device) {
    constexpr std::array makers{FUZZYSCOPE_LOSSES};
    static_assert(makers.size() == Names<Loss>::list.size());
    return makers.at(static_cast<std::size_t>(kind))(vocabulary, device);
}

} // namespace fuzzyscope
