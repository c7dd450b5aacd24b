#pragma once

#include <QRectF>
#include <algorithm>
#include <span>
#include <vector>

namespace fuzzyscope {

struct Dot {
    float x;
    float y;
};

/// Dots sorted into the cells of a grid, row by row. Those in any box are a few runs of memory, and those in a cell
/// are in the order of their samples.
class DotIndex {
public:
    /// `dots` has one for each sample, and those that are not finite are left out. Strays beyond `extent` go into the
    /// cells at its edge.
    void build(std::span<const Dot> dots, const QRectF& extent);

    int size() const { return static_cast<int>(m_dots.size()); }
    std::span<const Dot> dots() const { return m_dots; }
    /// The sample of each dot.
    std::span<const int> samples() const { return m_samples; }
    double cellSide() const { return std::max(1 / m_cellsPerUnitX, 1 / m_cellsPerUnitY); }

    /// Calls visit(first, end) with the dots of each cell that the box touches.
    template <typename Visit>
    void forCellsIn(const QRectF& box, const Visit& visit) const {
        const int left = columnOf(static_cast<float>(box.left()));
        const int right = columnOf(static_cast<float>(box.right()));
        const int lastRow = rowOf(static_cast<float>(box.bottom()));
        for (int row = rowOf(static_cast<float>(box.top())); row <= lastRow; ++row)
            for (int cell = row * m_side + left; cell <= row * m_side + right; ++cell)
                visit(m_firstOf[cell], m_firstOf[cell + 1]);
    }

    /// How many dots those cells have.
    int countNear(const QRectF& box) const;

private:
    int clamped(float place) const {
        return static_cast<int>(std::min(std::max(0.0F, place), static_cast<float>(m_side - 1)));
    }
    int columnOf(float x) const { return clamped((x - m_corner.x) * m_cellsPerUnitX); }
    int rowOf(float y) const { return clamped((y - m_corner.y) * m_cellsPerUnitY); }

    int m_side = 1;
    Dot m_corner{};
    float m_cellsPerUnitX = 1;
    float m_cellsPerUnitY = 1;
    std::vector<int> m_firstOf{0, 0};
    std::vector<Dot> m_dots;
    std::vector<int> m_samples;
};

} // namespace fuzzyscope
