#pragma once

#include "core/learning/dense/network_plan.h"
#include "core/regression/regression_options.h"

namespace fuzzyscope {

/// Turns a network's outputs into one number for each sample, through the fuzzy head if it has one.
class Readout {
public:
    /// The log odds that a pair of a row and a target is real.
    static Readout ofDiscriminator(const ModelKind& kind);
    /// The scaled target. The paper takes the head's truth for it. The other presets take its log odds, so that no
    /// target is out of reach.
    static Readout ofPredictor(const ModelKind& kind);

    std::span<const float> values(const Matrix& outputs);
    /// From the gradient by the last values, which it spoils, to that by the outputs.
    const Matrix& backward(std::span<float> gradient);

    /// Of the last values.
    std::optional<HeadTrace> trace(int sample) const {
        return m_head ? std::optional(m_head->trace(sample)) : std::nullopt;
    }

private:
    std::optional<FuzzyHead> m_head;
    bool m_givesTruth = false;
    std::vector<float> m_truths;
    Matrix m_gradient;
};

inline float logistic(float logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// Sets the last biases of a new network so that the head starts undecided, where it is steepest, not nearly true.
void centreHead(Weights& weights, const NetworkPlan& plan, const HeadShape& head);

} // namespace fuzzyscope
