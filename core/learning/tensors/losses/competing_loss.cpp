#include "core/learning/kernels/competing_loss.h"
#include "core/learning/tensors/losses/fuzzy_loss.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {
namespace {

constexpr float otherGroupWeight = 0.3F;
constexpr float pullWeight = 0.1F;
/// A pinned term cannot come to meet its samples, so they must go all the way.
constexpr float pinnedPullWeight = 1;

using kernels::CompetingLoss;

struct FusedCompeting : torch::autograd::Function<FusedCompeting> {
    static Tensor forward(AutogradContext* context, const Tensor& means, const Tensor& centres, const Tensor& shapes,
                          const CompetingLoss& kernel, const CompetingLoss::Batch& batch) {
        const variable_list slopes{at::zeros_like(means), at::zeros_like(centres), at::zeros_like(shapes)};
        context->save_for_backward(slopes);
        return at::full({},
                        kernel(batch, {floats(means), floats(centres), floats(shapes)},
                               {floats(slopes[0]), floats(slopes[1]), floats(slopes[2])}),
                        means.options());
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list slopes = context->get_saved_variables();
        return {slopes[0] * gradients[0], slopes[1] * gradients[0], slopes[2] * gradients[0], Tensor(), Tensor()};
    }
};

class Competition final : public FuzzyLoss {
public:
    Competition(const Vocabulary& vocabulary, at::Device device) {
        for (const Term& term : vocabulary.terms) {
            m_kernel.weights.push_back(term.group == 0 ? 1 : otherGroupWeight);
            m_kernel.pulls.push_back(term.pin ? pinnedPullWeight : pullWeight);
        }
        for (int group = 0; group < countOf(vocabulary.groups); ++group)
            if (vocabulary.groups[group].exclusive && vocabulary.termsOf(group).size() > 1)
                m_kernel.contests.push_back(vocabulary.termsOf(group));
        Matrix members(countOf(m_kernel.contests), vocabulary.termCount());
        for (int contest = 0; contest < members.rows; ++contest)
            for (const int term : m_kernel.contests[contest])
                members(contest, term) = 1;
        m_termWeights = viewOf(m_kernel.weights.data(), {1, members.columns}).clone().to(device);
        m_pulls = viewOf(m_kernel.pulls.data(), {1, members.columns}).clone().to(device);
        m_contests = viewOf(members).clone().to(device);
    }

    Tensor atRadii(const Tensor& squaredRadii, const Tensor& target, const Tensor& mask) const override {
        // A group's terms compete for a sample only if all are unmasked and their targets add up to 1.
        const Tensor unmasked = mask.mm(m_contests.t()) == m_contests.sum(1);
        const Tensor decided = (target.mm(m_contests.t()) - 1).abs() < CompetingLoss::targetTolerance;
        const Tensor competes = (unmasked & decided).to(mask.scalar_type()).mm(m_contests);

        // Cross-entropy over -r^2 within each group. Adding a huge radius takes the other groups' terms out of the
        // softmax.
        const Tensor logShares = (-squaredRadii.unsqueeze(1) - 1e30 * (1 - m_contests)).log_softmax(2);
        const Tensor crossEntropy = -(logShares * m_contests).sum(1);
        // Competition alone would let every membership sink to 0. The pull keeps a sample under its own term.
        const Tensor contested = target * (m_termWeights * crossEntropy + m_pulls * squaredRadii.log1p());

        // Binary cross-entropy on exp(-r^2), for the unmasked terms that do not compete.
        const Tensor alone =
            target * squaredRadii - (1 - target) * (CompetingLoss::aboveOne - (-squaredRadii).exp()).log();
        return (competes * contested + (mask - competes) * m_termWeights * alone).sum() / squaredRadii.size(0);
    }

    Tensor atMeans(const Tensor& means, const TermTensors& terms, const Tensor& target,
                   const Tensor& mask) const override {
        const auto dimensions = static_cast<int>(terms.centres.size(1));
        if (!runsOnKernels(means) || dimensions > CompetingLoss::mostDimensions)
            return FuzzyLoss::atMeans(means, terms, target, mask) + sprawl(terms.shapes, target);
        const CompetingLoss::Batch batch{static_cast<int>(means.size(0)), static_cast<int>(means.size(1)), dimensions,
                                         floats(target), floats(mask)};
        return FusedCompeting::apply(means.contiguous(), terms.centres, terms.shapes, m_kernel, batch);
    }

    double weight(const Checkpoint& model, const TrainOptions& options) const override {
        // A value of a vector costs more nats than a pixel, and however few there are, the labels must outweigh KL.
        const int values = model.inputShape.values();
        return options.competingWeight * (model.readsVectors ? std::max(2 * values, 400) : values);
    }

private:
    /// It keeps the terms that the rows belong to from growing without end. Two terms that split the map between them
    /// would otherwise become two endless bands.
    Tensor sprawl(const Tensor& shapes, const Tensor& target) const {
        // An axis of length s adds 1 / s^2 to the spectrum of P = A'A, so the mean of log(1 + s^2) comes from the
        // determinants of P + I and of P, through their Cholesky factors.
        const Tensor precision = shapes.transpose(1, 2).bmm(shapes);
        const auto meanLogEigenvalue = [&](double added) {
            const Tensor sum = precision + added * at::eye(shapes.size(1), shapes.options());
            return 2 * std::get<0>(at::linalg_cholesky_ex(sum)).diagonal(0, 1, 2).log().mean(1);
        };
        constexpr double least = CompetingLoss::leastPrecision;
        return CompetingLoss::sprawlPerPull *
               (target * m_pulls).mean(0).dot(meanLogEigenvalue(1 + least) - meanLogEigenvalue(least));
    }

    CompetingLoss m_kernel;
    Tensor m_termWeights;
    Tensor m_pulls;
    /// A row for each exclusive group of two or more terms, with a 1 for each of its terms.
    Tensor m_contests;
};

} // namespace

std::unique_ptr<FuzzyLoss> makeCompetingLoss(const Vocabulary& vocabulary, at::Device device) {
    return std::make_unique<Competition>(vocabulary, device);
}

} // namespace fuzzyscope
