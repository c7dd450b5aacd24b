#pragma once

#include "core/learning/learner.h"
#include "core/learning/tensors/cvae.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {

/// A BatchResult that the device may still be computing.
struct PendingResult {
    std::vector<int> rows;
    /// The parts of Losses, and after them the norm of each update's gradient.
    std::vector<Tensor> numbers;
    Tensor means;
    TermTensors terms;

    BatchResult read(Falloff falloff) && {
        const std::vector<float> parts = toVector(at::stack(numbers));
        return {std::move(rows),
                {parts[0], parts[1], parts[2], parts[3]},
                toMatrix(means),
                terms.read(falloff),
                allFinite(parts)};
    }
};

} // namespace fuzzyscope
