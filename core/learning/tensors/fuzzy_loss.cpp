#include "core/learning/tensors/fuzzy_loss.h"

#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {
namespace {

constexpr float otherGroupWeight = 0.3F;
constexpr double pullWeight = 0.1;

Tensor articleLoss(const Tensor& squaredRadii, const Tensor& target, const Tensor& mask) {
    // The root has no derivative at 0.
    const Tensor miss = target - (-(squaredRadii + 1e-9).sqrt()).exp();
    return mask * miss * miss;
}

} // namespace

FuzzyLoss::FuzzyLoss(Loss kind, const Vocabulary& vocabulary, at::Device device) : m_kind(kind) {
    Matrix weights(1, vocabulary.termCount());
    for (int term = 0; term < vocabulary.termCount(); ++term)
        weights(0, term) = vocabulary.terms[term].group == 0 ? 1 : otherGroupWeight;
    m_termWeights = viewOf(weights).clone().to(device);

    std::vector<std::vector<int>> contests;
    for (int group = 0; group < countOf(vocabulary.groups); ++group)
        if (vocabulary.groups[group].exclusive && vocabulary.termsOf(group).size() > 1)
            contests.push_back(vocabulary.termsOf(group));
    Matrix members(countOf(contests), vocabulary.termCount());
    for (int contest = 0; contest < members.rows; ++contest)
        for (const int term : contests[contest])
            members(contest, term) = 1;
    m_contests = viewOf(members).clone().to(device);
}

Tensor FuzzyLoss::operator()(const Tensor& squaredRadii, const Tensor& target, const Tensor& mask) const {
    const Tensor perTerm =
        m_kind == Loss::Article ? articleLoss(squaredRadii, target, mask) : competing(squaredRadii, target, mask);
    return perTerm.sum() / squaredRadii.size(0);
}

Tensor FuzzyLoss::competing(const Tensor& squaredRadii, const Tensor& target, const Tensor& mask) const {
    // A group's terms compete for a sample only if all are unmasked and their targets add up to 1.
    const Tensor unmasked = mask.mm(m_contests.t()) == m_contests.sum(1);
    const Tensor decided = (target.mm(m_contests.t()) - 1).abs() < 1e-3;
    const Tensor competes = (unmasked & decided).to(mask.scalar_type()).mm(m_contests);

    // Cross-entropy over -r^2 within each group. Adding a huge radius takes the other groups' terms out of the softmax.
    const Tensor logShares = (-squaredRadii.unsqueeze(1) - 1e30 * (1 - m_contests)).log_softmax(2);
    const Tensor crossEntropy = -(logShares * m_contests).sum(1);
    // Competition alone would let every membership sink to 0. The pull keeps a sample under its own term.
    const Tensor contested = target * (crossEntropy + pullWeight * squaredRadii.log1p());

    // Binary cross-entropy on exp(-r^2), for the unmasked terms that do not compete.
    const Tensor alone = target * squaredRadii - (1 - target) * (1.001 - (-squaredRadii).exp()).log();
    return m_termWeights * (competes * contested + (mask - competes) * alone);
}

} // namespace fuzzyscope
