#pragma once

#include "core/base/matrix.h"

namespace fuzzyscope {

/// The variance of one answer about the value of its cell.
inline constexpr float answerNoise = 0.1F;

/// Gaussian process regression over the cells.
class CellPosterior {
public:
    /// `weights` says for each cell how many answers it is worth. `prior` must outlive this.
    CellPosterior(const Matrix& prior, std::span<const float> weights);

    /// What the prior's mean moves by. Both have a row for each cell; those without weight are not read.
    Matrix shift(const Matrix& surprises) const;
    /// Only for a cell with weight.
    float varianceAt(int cell) const;
    Matrix covariance() const;

private:
    const Matrix& m_prior;
    std::vector<int> m_seen;
    std::vector<float> m_noise;
    /// The prior's columns for the cells seen.
    Matrix m_cross;
    /// Of the prior between the cells seen, plus their noise.
    Matrix m_inverse;
};

} // namespace fuzzyscope
