#pragma once

#include "core/base/matrix.h"

namespace fuzzyscope::kernels {

/// The competing loss with its sprawl, from the means to every gradient in one pass. tensors/losses has the same as
/// tensor operators, of which it takes over a hundred, each on a few thousand numbers.
struct CompetingLoss {
    /// Beyond this, LibTorch's matrix routines are quicker.
    static constexpr int mostDimensions = 8;
    /// Keeps the logarithm of a no finite where the membership is 1.
    static constexpr float aboveOne = 1.001F;
    /// How far from 1 the targets of a contest may add up.
    static constexpr float targetTolerance = 1e-3F;
    /// A term would meet a stronger pull by stretching towards its samples, so its sprawl costs as much more.
    static constexpr double sprawlPerPull = 0.4;
    /// Keeps the sprawl of a flat term finite.
    static constexpr double leastPrecision = 0.01;

    /// The arrays of a batch and of the terms, or the gradients by them.
    template <typename Number>
    struct Arrays {
        Number* means;
        Number* centres;
        Number* shapes;
    };

    struct Batch {
        int rows;
        int latent;
        int dimensions;
        const float* target;
        const float* mask;
    };

    /// Adds to `gradients`.
    double operator()(const Batch& batch, Arrays<const float> values, Arrays<float> gradients) const;

    /// One for each term.
    std::vector<float> weights;
    std::vector<float> pulls;
    /// The terms of each exclusive group that has two or more.
    std::vector<std::vector<int>> contests;

private:
    double ofRow(std::span<const float> radii, const float* target, const float* mask, std::span<float> slopes) const;
};

} // namespace fuzzyscope::kernels
