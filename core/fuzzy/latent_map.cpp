#include "core/fuzzy/latent_map.h"

#include "core/base/ranks.h"

namespace fuzzyscope {

namespace {

/// Replaces the first values of `vector` with the sum of the matrix's rows, each weighted by one of them.
void combineRows(const Matrix& matrix, std::span<float> vector, std::vector<float>& scratch) {
    scratch.assign(matrix.columns, 0);
    for (int row = 0; row < matrix.rows; ++row)
        for (int column = 0; column < matrix.columns; ++column)
            scratch[column] += vector[row] * matrix(row, column);
    std::ranges::copy(scratch, vector.begin());
}

} // namespace

LatentMap LatentMap::turned(const Matrix& rotation) const {
    const int size = rotation.rows;
    Matrix columns(size, size);
    for (int axis = 0; axis < size; ++axis)
        for (int own = 0; own < size; ++own)
            columns(own, axis) = rotation(axis, own);

    LatentMap map{positions, terms, rotation};
    std::vector<float> scratch;
    for (Matrix* points : {&map.positions, &map.terms.rules.mixing})
        for (int row = 0; row < points->rows; ++row)
            combineRows(columns, points->row(row), scratch);
    for (int term = 0; term < terms.count(); ++term) {
        if (!terms.has(term))
            continue;
        combineRows(columns, map.terms.centres.row(term), scratch);
        for (int row = 0; row < size; ++row)
            combineRows(columns, map.terms.shapes.row(term).subspan(row * size, size), scratch);
    }
    return map;
}

Matrix LatentMap::unturned(Matrix latents) const {
    std::vector<float> scratch;
    for (int row = 0; row < latents.rows; ++row)
        combineRows(axes, latents.row(row), scratch);
    return latents;
}

StyleField::StyleField(const LatentMap& map) : m_map(map) {
    if (map.positions.columns <= 2)
        return;
    m_samples = scatteredAmong(map.positions.rows, 8192);
    m_spots = Matrix(countOf(m_samples), 2);
    for (int index = 0; index < m_spots.rows; ++index)
        m_spots.setRow(index, map.positions.row(m_samples[index]).first(2));
}

std::vector<float> StyleField::lift(Spot spot) const {
    const auto x = static_cast<float>(spot.x);
    const auto y = static_cast<float>(spot.y);
    std::vector<float> latent{x, y};
    latent.resize(m_map.positions.columns);
    const auto nearest = lowestOf(m_spots.rows, std::max(m_spots.rows / 160, 16), [&](int index) {
        return (m_spots(index, 0) - x) * (m_spots(index, 0) - x) + (m_spots(index, 1) - y) * (m_spots(index, 1) - y);
    });
    for (const auto& [gap, index] : nearest)
        for (int axis = 2; axis < countOf(latent); ++axis)
            latent[axis] += m_map.positions(m_samples[index], axis) / static_cast<float>(nearest.size());
    return latent;
}

} // namespace fuzzyscope
