#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace fuzzyscope {

/// Row-major floats: the form in which numbers travel between the layers.
struct Matrix {
    int rows = 0;
    int columns = 0;
    std::vector<float> values;

    Matrix() = default;
    Matrix(int rowCount, int columnCount, float fill = 0)
        : rows(rowCount), columns(columnCount), values(offset(rowCount), fill) {}

    std::span<float> row(int index) { return std::span(values).subspan(offset(index), columns); }
    std::span<const float> row(int index) const { return std::span(values).subspan(offset(index), columns); }
    float& operator()(int index, int column) { return values[offset(index) + column]; }
    float operator()(int index, int column) const { return values[offset(index) + column]; }

    /// Keeps the memory, and leaves the values unspecified.
    void resize(int rowCount, int columnCount) {
        rows = rowCount;
        columns = columnCount;
        values.resize(offset(rows));
    }

    void setRow(int index, std::span<const float> source) {
        std::copy(source.begin(), source.end(), row(index).begin());
    }
    /// `more` has the same columns, unless this is empty.
    void append(const Matrix& more) {
        values.insert(values.end(), more.values.begin(), more.values.end());
        rows += more.rows;
        columns = more.columns;
    }

    Matrix rowsAt(std::span<const int> indices) const {
        Matrix chosen(static_cast<int>(indices.size()), columns);
        for (int index = 0; index < chosen.rows; ++index)
            chosen.setRow(index, row(indices[index]));
        return chosen;
    }
    bool operator==(const Matrix&) const = default;

private:
    std::size_t offset(int index) const { return static_cast<std::size_t>(index) * columns; }
};

inline bool allFinite(std::span<const float> values) {
    return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

/// The number of elements, as the int that samples and terms are counted with.
template <typename Container>
int countOf(const Container& container) {
    return static_cast<int>(std::size(container));
}

inline float squaredDistance(std::span<const float> a, std::span<const float> b) {
    float sum = 0;
    for (std::size_t index = 0; index < a.size(); ++index)
        sum += (a[index] - b[index]) * (a[index] - b[index]);
    return sum;
}

} // namespace fuzzyscope
