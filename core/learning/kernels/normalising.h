#pragma once

#include "core/learning/kernels/vector_width.h"
#include <cstdint>

/// The element-wise loops of batch norm with SiLU, on the widest vectors that the running CPU has. Each works on a
/// block of rows; every other array has one value for each column.
namespace fuzzyscope::kernels {

struct Block {
    std::int64_t rows;
    std::int64_t columns;
};

/// Sums of x - origin and of its square. An origin near the mean keeps the variance from cancelling.
void moments(Block block, const float* x, const float* origin, float* sum, float* sumOfSquares);

/// y = silu(x scale + shift)
void affineSilu(Block block, const float* x, const float* scale, const float* shift, float* y);

/// du = dy silu'(x scale + shift), with the sums of du and of du (x - mean).
void affineSiluGradient(Block block, const float* x, const float* dy, const float* scale, const float* shift,
                        const float* mean, float* du, float* sum, float* sumTimesX);

/// du = du scale + x slope + offset
void blend(Block block, const float* x, const float* scale, const float* slope, const float* offset, float* du);

} // namespace fuzzyscope::kernels
