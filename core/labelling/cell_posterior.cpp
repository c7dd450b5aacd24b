#include "core/labelling/cell_posterior.h"

#include "core/labelling/vectors.h"
#include "core/learning/algebra.h"

namespace fuzzyscope {

CellPosterior::CellPosterior(const Matrix& prior, std::span<const float> weights) : m_prior(prior) {
    for (int cell = 0; cell < prior.rows; ++cell) {
        if (weights[cell] > 0) {
            m_seen.push_back(cell);
            m_noise.push_back(answerNoise / weights[cell]);
        }
    }
    m_cross = Matrix(prior.rows, countOf(m_seen));
    for (int cell = 0; cell < prior.rows; ++cell)
        for (int column = 0; column < m_cross.columns; ++column)
            m_cross(cell, column) = prior(cell, m_seen[column]);
    Matrix among = m_cross.rowsAt(m_seen);
    for (int index = 0; index < among.rows; ++index)
        among(index, index) += m_noise[index];
    m_inverse = inverseOf(among);
}

Matrix CellPosterior::shift(const Matrix& surprises) const {
    return rowDots(m_cross, rowDots(transposed(surprises.rowsAt(m_seen)), m_inverse));
}

float CellPosterior::varianceAt(int cell) const {
    const auto index = static_cast<int>(std::ranges::lower_bound(m_seen, cell) - m_seen.begin());
    return std::max(m_noise[index] * (1 - m_noise[index] * m_inverse(index, index)), 0.0F);
}

Matrix CellPosterior::covariance() const {
    Matrix left = m_prior;
    addScaled(left.values, -1, rowDots(rowDots(m_cross, m_inverse), m_cross).values);
    return left;
}

} // namespace fuzzyscope
