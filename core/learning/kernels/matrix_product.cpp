#include "core/learning/kernels/matrix_product.h"

#include <algorithm>

namespace fuzzyscope::kernels {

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
    // A few columns at a time, which the compiler transposes in registers.
    constexpr int together = 4;
    int column = 0;
    for (; matrix.rowStride == 1 && column + together <= columns; column += together) {
        const Strided part = matrix.from(0, column);
        for (std::int64_t row = 0; row < rows; ++row)
            for (int across = 0; across < together; ++across)
                out[row * width + column + across] = part.data[row + part.columnOffset(across)];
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
#pragma omp parallel for num_threads(threads) if (threads > 1 && tasks > 1)
    for (int task = 0; task < tasks; ++task) {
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
    }
}

} // namespace fuzzyscope::kernels
