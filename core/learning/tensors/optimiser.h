#pragma once

#include "core/learning/adam.h"
#include "core/learning/tensors/parameters.h"

namespace fuzzyscope {

/// AdamW with gradient clipping.
class Optimiser {
public:
    Optimiser(const std::vector<Parameter>& parameters, const AdamSettings& adam, double clipNorm);

    /// Moves the parameters that `loss` depends on, unless a gradient is not finite. Returns the gradients' norm, which
    /// on a GPU is yet to be computed.
    Tensor descend(const Tensor& loss, double learningRate);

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
    AdamSettings m_adam;
    double m_clipNorm;
};

} // namespace fuzzyscope
