#include "core/learning/algebra.h"
#include "core/learning/kernels/matrix_product.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {

Matrix rowDots(const Matrix& left, const Matrix& right) {
    Matrix dots(left.rows, right.rows);
    if (dots.values.empty() || left.columns == 0)
        return dots;
    kernels::multiplyMatrices({left.rows,
                               left.columns,
                               right.rows,
                               {left.values.data(), left.columns, 1},
                               {right.values.data(), 1, right.columns},
                               dots.values.data()},
                              1);
    return dots;
}

Matrix transposed(const Matrix& matrix) {
    if (matrix.values.empty())
        return {matrix.columns, matrix.rows};
    const TorchThread thread({});
    return toMatrix(viewOf(matrix).t());
}

Matrix inverseOf(const Matrix& matrix) {
    if (matrix.values.empty())
        return {};
    const TorchThread thread({});
    // LAPACK's result is column-major, and symmetric, so its transpose needs no reordering.
    return toMatrix(at::cholesky_inverse(at::linalg_cholesky(viewOf(matrix))).t());
}

Spectrum spectrumOf(const Matrix& matrix, int count) {
    const TorchThread thread({});
    const auto [values, vectors] = at::linalg_eigh(viewOf(matrix).to(at::kDouble));
    const auto largest = [&](const Tensor& ascending) { return ascending.flip(0).narrow(0, 0, count).to(at::kFloat); };
    return {toVector(largest(values)), toMatrix(largest(vectors.t()))};
}

} // namespace fuzzyscope
