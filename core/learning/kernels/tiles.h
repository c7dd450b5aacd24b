#pragma once

#include "core/learning/kernels/vector_width.h"

#include <climits>
#include <cstdint>

/// The one loop that multiplies matrices, on the widest vectors that the running CPU has. It copies nothing, so its
/// callers see to it that the operands are in a cache.
namespace fuzzyscope::kernels {

/// A matrix that is read a number at a time, so that any strides will do: they also transpose or repeat it.
struct Strided {
    const float* data = nullptr;
    int rowStride = 0;
    int columnStride = 0;

    std::int64_t rowOffset(std::int64_t row) const { return row * rowStride; }
    std::int64_t columnOffset(std::int64_t column) const { return column * columnStride; }
    Strided transposed() const { return {data, columnStride, rowStride}; }
    Strided from(std::int64_t row, std::int64_t column) const {
        return {data + rowOffset(row) + columnOffset(column), rowStride, columnStride};
    }
};

/// The same with offsets that are listed. The overlapping windows of a convolution are such a matrix as they lie.
struct Tabled {
    const float* data = nullptr;
    const int* rows = nullptr;
    const int* columns = nullptr;

    std::int64_t rowOffset(std::int64_t row) const { return rows[row]; }
    std::int64_t columnOffset(std::int64_t column) const { return columns[column]; }
};

/// Where the rows of a product go. By default they follow each other, and replace what was there.
struct Placement {
    /// 0 for the product's own width.
    int rowStride = 0;
    /// An offset for each row, in place of the stride.
    const int* rows = nullptr;
    /// Columns from this one on are padding, and are not written.
    int kept = INT_MAX;
    bool adds = false;
};

/// out = start + left right. The rows of `right` and `start` are `columns` long, which is a multiple of columnStep.
template <typename Left>
struct ProductOf {
    int rows = 0;
    int depth = 0;
    int columns = 0;
    Left left;
    const float* right = nullptr;
    float* out = nullptr;
    /// One row, which is added to every row. Null for zeros.
    const float* start = nullptr;
    Placement placement;
};

using Product = ProductOf<Strided>;
using TabledProduct = ProductOf<Tabled>;

void multiply(const Product& product);
void multiplyTabled(const TabledProduct& product);

} // namespace fuzzyscope::kernels
