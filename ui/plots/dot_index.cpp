#include "ui/plots/dot_index.h"

#include <cmath>
#include <numeric>

namespace fuzzyscope {

void DotIndex::build(std::span<const Dot> dots, const QRectF& extent) {
    constexpr double dotsPerCell = 64;
    m_side = static_cast<int>(std::clamp(std::sqrt(static_cast<double>(dots.size()) / dotsPerCell), 1.0, 192.0));
    m_corner = {static_cast<float>(extent.left()), static_cast<float>(extent.top())};
    m_cellsPerUnitX = static_cast<float>(m_side / std::max(extent.width(), 1e-6));
    m_cellsPerUnitY = static_cast<float>(m_side / std::max(extent.height(), 1e-6));
    const auto cellOf = [&](Dot dot) { return rowOf(dot.y) * m_side + columnOf(dot.x); };

    // A counting sort. Each cell's count stands two places on, so that filling leaves its first dot's place at its own.
    m_firstOf.assign(m_side * m_side + 2, 0);
    for (const Dot dot : dots)
        if (std::isfinite(dot.x + dot.y))
            ++m_firstOf[cellOf(dot) + 2];
    std::partial_sum(m_firstOf.begin(), m_firstOf.end(), m_firstOf.begin());
    m_dots.resize(m_firstOf.back());
    m_samples.resize(m_firstOf.back());
    for (int sample = 0; sample < std::ssize(dots); ++sample) {
        if (const Dot dot = dots[sample]; std::isfinite(dot.x + dot.y)) {
            const int place = m_firstOf[cellOf(dot) + 1]++;
            m_dots[place] = dot;
            m_samples[place] = sample;
        }
    }
}

int DotIndex::countNear(const QRectF& box) const {
    int count = 0;
    forCellsIn(box, [&](int first, int end) { count += end - first; });
    return count;
}

} // namespace fuzzyscope
