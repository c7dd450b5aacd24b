#pragma once

#include "core/learning/dense/network_plan.h"
#include "core/learning/vector_width.h"

#include <span>

/// The loops of small dense networks, on the widest vectors that the running CPU has. At these sizes a BLAS call and
/// a tensor operation cost more than their arithmetic. Every span's length is a multiple of columnStep.
namespace fuzzyscope::kernels {

/// A matrix that is read a number at a time, so that any strides will do: they also transpose or repeat it.
struct Strided {
    const float* data = nullptr;
    int rowStride = 0;
    int columnStride = 0;
};

/// out = start + left right. The rows of `right`, `start` and `out` are `columns` long.
struct Product {
    int rows = 0;
    int depth = 0;
    int columns = 0;
    Strided left;
    const float* right = nullptr;
    float* out = nullptr;
    /// One row, which is added to every row. Null for zeros.
    const float* start = nullptr;
};

void multiply(const Product& product);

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
};

void descend(const AdamUpdate& adam, std::span<float> values, const float* gradients, float* first, float* second);

// These work in place, and are accurate to the last bits or nearly.
void exponentials(std::span<float> values);
void exponentialsLessOne(std::span<float> values);
void logarithms(std::span<float> values);

} // namespace fuzzyscope::kernels
