#include "core/regression/readout.h"

namespace fuzzyscope {

Readout Readout::ofDiscriminator(const ModelKind& kind) {
    Readout readout;
    if (kind.fuzzyDiscriminator())
        readout.m_head.emplace(kind.head);
    return readout;
}

Readout Readout::ofPredictor(const ModelKind& kind) {
    Readout readout;
    if (kind.fuzzyGenerator()) {
        readout.m_head.emplace(kind.head);
        readout.m_givesTruth = kind.isThePapers();
    }
    return readout;
}

std::span<const float> Readout::values(const Matrix& outputs) {
    const std::span<const float> logOdds = m_head ? m_head->forward(outputs) : outputs.row(0);
    if (!m_givesTruth)
        return logOdds;
    m_truths.resize(logOdds.size());
    std::ranges::transform(logOdds, m_truths.begin(), logistic);
    return m_truths;
}

const Matrix& Readout::backward(std::span<float> gradient) {
    for (std::size_t sample = 0; m_givesTruth && sample < gradient.size(); ++sample)
        gradient[sample] *= m_truths[sample] * (1 - m_truths[sample]);
    if (m_head)
        return m_head->backward(gradient);
    m_gradient.resize(1, countOf(gradient));
    m_gradient.setRow(0, gradient);
    return m_gradient;
}

void centreHead(Weights& weights, const NetworkPlan& plan, const HeadShape& head) {
    // The odds fall as a and b grow true and c and d false, so halving the interval finds where they are even.
    const auto biasesAt = [&](float lean) {
        Matrix biases(head.inputs(), 1, -lean);
        std::fill_n(biases.values.begin(), head.lengths[0] + head.lengths[1], lean);
        return biases;
    };
    float lean = 0;
    for (int halving = 0; halving < 12; ++halving)
        lean += std::copysign(std::ldexp(2.F, -halving), FuzzyHead(head).forward(biasesAt(lean))[0]);
    weights.at(biasName(Branch::Joint, countOf(plan.joint) - 1)).values = biasesAt(lean).values;
}

} // namespace fuzzyscope
