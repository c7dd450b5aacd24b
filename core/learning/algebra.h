#pragma once

#include "core/base/matrix.h"

namespace fuzzyscope {

// Dense linear algebra for the code that does not see LibTorch. Each call runs on the calling thread alone.

/// The dot product of every row of `left` with every row of `right`.
Matrix rowDots(const Matrix& left, const Matrix& right);
Matrix transposed(const Matrix& matrix);
/// For a symmetric matrix that is positive definite.
Matrix inverseOf(const Matrix& matrix);

struct Spectrum {
    std::vector<float> values; ///< The largest first.
    Matrix vectors;            ///< A row for each value.
};

/// The `count` largest eigenvalues of a symmetric matrix.
Spectrum spectrumOf(const Matrix& matrix, int count);

} // namespace fuzzyscope
