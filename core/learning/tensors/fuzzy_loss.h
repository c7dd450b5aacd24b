#pragma once

#include "core/fuzzy/vocabulary.h"
#include "core/learning/kernels/competing_loss.h"
#include "core/learning/options.h"
#include "core/learning/tensors/cvae.h"

namespace fuzzyscope {

/// The distance between memberships and labels. A masked-out term gets no gradient from that sample.
class FuzzyLoss {
public:
    FuzzyLoss(Loss kind, const Vocabulary& vocabulary, at::Device device);

    /// The loss of these means under these terms, with their sprawl.
    Tensor atMeans(const Tensor& means, const TermTensors& terms, const Tensor& target, const Tensor& mask) const;

    /// The mean over the rows. All three have a row for each sample and a column for each term.
    Tensor operator()(const Tensor& squaredRadii, const Tensor& target, const Tensor& mask) const;

    /// The other part of the competing loss: it keeps the terms that the rows belong to from growing without end.
    /// Two terms that split the map between them would otherwise become two endless bands. 0 for the article's loss.
    Tensor sprawl(const Tensor& shapes, const Tensor& target) const;

private:
    Tensor competing(const Tensor& squaredRadii, const Tensor& target, const Tensor& mask) const;

    Loss m_kind;
    kernels::CompetingLoss m_kernel;
    Tensor m_termWeights;
    Tensor m_pulls;
    /// A row for each exclusive group of two or more terms, with a 1 for each of its terms.
    Tensor m_contests;
};

} // namespace fuzzyscope
