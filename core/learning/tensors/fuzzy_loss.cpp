#include "core/learning/tensors/fuzzy_loss.h"

#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {
namespace {

constexpr float otherGroupWeight = 0.3F;
constexpr float pullWeight = 0.1F;
/// A pinned term cannot come to meet its samples, so they must go all the way.
constexpr float pinnedPullWeight = 1;
constexpr double sprawlWeight = 0.04;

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
    for (int term = 0; term < vocabulary.termCount(); ++term)
        weights(0, term) = vocabulary.terms[term].pin ? pinnedPullWeight : pullWeight;
    m_pulls = viewOf(weights).clone().to(device);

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

Tensor FuzzyLoss::sprawl(const Tensor& shapes, const Tensor& target) const {
    if (m_kind == Loss::Article)
        return at::zeros({}, shapes.options());
    // An axis of length s adds 1 / s^2 to the spectrum of P = A'A, so the mean of log(1 + s^2) comes from the
    // determinants of P + I and of P, through their Cholesky factors. The 0.01 keeps a flat term finite.
    const Tensor precision = shapes.transpose(1, 2).bmm(shapes);
    const auto meanLogEigenvalue = [&](double added) {
        const Tensor sum = precision + added * at::eye(shapes.size(1), shapes.options());
        return 2 * std::get<0>(at::linalg_cholesky_ex(sum)).diagonal(0, 1, 2).log().mean(1);
    };
    return sprawlWeight * target.mean(0).dot(meanLogEigenvalue(1.01) - meanLogEigenvalue(0.01));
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
    const Tensor contested = target * (m_termWeights * crossEntropy + m_pulls * squaredRadii.log1p());

    // Binary cross-entropy on exp(-r^2), for the unmasked terms that do not compete.
    const Tensor alone = target * squaredRadii - (1 - target) * (1.001 - (-squaredRadii).exp()).log();
    return competes * contested + (mask - competes) * m_termWeights * alone;
}

} // namespace fuzzyscope
