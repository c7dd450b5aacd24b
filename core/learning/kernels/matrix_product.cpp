#include "core/learning/kernels/matrix_product.h"

#include "core/learning/kernels/side_by_side.h"

#include <algorithm>

namespace fuzzyscope::kernels {
namespace {

/// Copies a block of 4 x 4 whose columns lie side by side. Every CPU has vectors of this width.
inline void transposeFour(Strided block, float* out, std::int64_t width) {
    using Four = float __attribute__((vector_size(16), aligned(4), may_alias));
    const auto column = [&](int index) -> Four { return *reinterpret_cast<const Four*>(block.from(0, index).data); };
    const auto setRow = [&](int index, Four values) { *reinterpret_cast<Four*>(out + index * width) = values; };
    const Four upperLeft = __builtin_shufflevector(column(0), column(1), 0, 4, 1, 5);
    const Four lowerLeft = __builtin_shufflevector(column(0), column(1), 2, 6, 3, 7);
    const Four upperRight = __builtin_shufflevector(column(2), column(3), 0, 4, 1, 5);
    const Four lowerRight = __builtin_shufflevector(column(2), column(3), 2, 6, 3, 7);
    setRow(0, __builtin_shufflevector(upperLeft, upperRight, 0, 1, 4, 5));
    setRow(1, __builtin_shufflevector(upperLeft, upperRight, 2, 3, 6, 7));
    setRow(2, __builtin_shufflevector(lowerLeft, lowerRight, 0, 1, 4, 5));
    setRow(3, __builtin_shufflevector(lowerLeft, lowerRight, 2, 3, 6, 7));
}

} // namespace

const float* packed(Strided matrix, int rows, int columns, AlignedFloats& panel) {
    const std::int64_t width = padded(columns);
    panel.resize(std::max<std::size_t>(panel.size(), rows * width));
    float* __restrict const out = panel.data();
    if (width != columns)
        std::fill_n(out, rows * width, 0.0F);
    if (matrix.columnStride == 1) {
        for (std::int64_t row = 0; row < rows; ++row)
            std::copy_n(matrix.from(row, 0).data, columns, out + row * width);
        return out;
    }
    int column = 0;
    for (; matrix.rowStride == 1 && rows >= 4 && column + 4 <= columns; column += 4) {
        // The last block overlaps the one before it, rather than leaving a remainder.
        for (int next = 0; next < rows; next += 4) {
            const std::int64_t row = std::min(next, rows - 4);
            transposeFour(matrix.from(row, column), out + row * width + column, width);
        }
    }
    for (; column < columns; ++column)
        for (std::int64_t row = 0; row < rows; ++row)
            out[row * width + column] = *matrix.from(row, column).data;
    return out;
}

void multiplyMatrices(const MatrixProduct& product, int threads) {
    // A panel of the right side stays in the first cache while a block of the left passes through from the second.
    constexpr int panelWidth = 64;
    constexpr int panelDepth = 128;
    constexpr int blockHeight = 1020;
    const int strips = (product.columns + panelWidth - 1) / panelWidth;
    const int tasks = strips * ((product.rows + blockHeight - 1) / blockHeight);
    sideBySide(tasks, threads, [&](int task) {
        thread_local AlignedFloats panel;
        thread_local AlignedFloats biasRow;
        const std::int64_t row = task / strips * blockHeight;
        const int column = task % strips * panelWidth;
        const int width = std::min(panelWidth, product.columns - column);
        const float* bias =
            product.bias == nullptr ? nullptr : packed({product.bias + column, 0, 1}, 1, width, biasRow);
        for (int step = 0; step < product.depth; step += panelDepth) {
            const int depth = std::min(panelDepth, product.depth - step);
            multiply({std::min(blockHeight, static_cast<int>(product.rows - row)),
                      depth,
                      padded(width),
                      product.left.from(row, step),
                      packed(product.right.from(step, column), depth, width, panel),
                      product.out + row * product.columns + column,
                      step == 0 ? bias : nullptr,
                      {.rowStride = product.columns, .kept = width, .adds = step > 0}});
        }
    });
}

} // namespace fuzzyscope::kernels
