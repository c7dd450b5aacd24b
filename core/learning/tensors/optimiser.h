#pragma once

#include "core/learning/tensors/parameters.h"

namespace fuzzyscope {

/// AdamW with gradient clipping.
class Optimiser {
public:
    Optimiser(const std::vector<Parameter>& parameters, const TrainOptions& options);

    /// Moves the parameters that `loss` depends on. Returns false, having moved nothing, if a gradient is not finite.
    bool descend(const Tensor& loss, double learningRate);

    struct Slot {
        Tensor value;
        Tensor firstMoment;
        Tensor secondMoment;
        Tensor steps;
        Tensor gradient;
        bool decays = false;
    };

private:
    std::vector<Tensor> m_trained;
    std::vector<Slot> m_slots;
    double m_weightDecay;
    double m_secondMomentDecay;
    double m_clipNorm;
};

} // namespace fuzzyscope
