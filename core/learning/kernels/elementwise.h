#pragma once

#include "core/learning/dense/network_plan.h"
#include "core/learning/kernels/vector_width.h"

#include "core/learning/adam.h"
#include <span>

/// Loops over arrays, on the widest vectors that the running CPU has. Unless a function says otherwise, a span's length
/// is a multiple of columnStep.
namespace fuzzyscope::kernels {

/// Replaces each value by its activation, and gives the slope there.
void activate(Nonlinearity kind, std::span<float> values, float* slopes);

void add(std::span<float> values, const float* others);
void scaleBy(std::span<float> values, const float* factors);

/// One AdamW update, with the corrections for its age already worked into `rate` and `secondCorrection`.
struct AdamUpdate {
    float rate = 0;
    float kept = 1; ///< What weight decay leaves of a weight.
    float firstDecay = 0;
    float secondDecay = 0;
    float secondCorrection = 1;
    float epsilon = 0;
    float gradientFactor = 1;
};

/// For the update that makes `steps` in all.
AdamUpdate adamUpdate(const AdamSettings& adam, double rate, double steps);

// These take any length.
void descend(const AdamUpdate& adam, std::span<float> values, const float* gradients, float* first, float* second);
float sumOfSquares(std::span<const float> values);
/// The summed binary cross-entropy of `targets`. `slopes` is given its gradient by each logit, unless it is null.
float bernoulliNats(std::span<const float> logits, const float* targets, float* slopes);

// These work in place, and are accurate to the last bits or nearly.
void exponentials(std::span<float> values);
void exponentialsLessOne(std::span<float> values);
void logarithms(std::span<float> values);

} // namespace fuzzyscope::kernels
