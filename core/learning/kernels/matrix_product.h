#pragma once

#include "core/learning/kernels/aligned_floats.h"
#include "core/learning/kernels/tiles.h"

namespace fuzzyscope::kernels {

/// out = bias + left right, for matrices of any size and layout. The rows of `out` follow each other.
struct MatrixProduct {
    int rows = 0;
    int depth = 0;
    int columns = 0;
    Strided left;
    Strided right;
    float* out = nullptr;
    /// A value for each column. Null for zeros.
    const float* bias = nullptr;
};

/// The result does not depend on the number of threads.
void multiplyMatrices(const MatrixProduct& product, int threads);

/// Copies a matrix into `panel`, in rows that are padded with zeros, as the right side of a Product.
const float* packed(Strided matrix, int rows, int columns, AlignedFloats& panel);

} // namespace fuzzyscope::kernels
