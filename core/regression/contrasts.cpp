#include "core/regression/contrasts.h"

#include "core/learning/algebra.h"

namespace fuzzyscope {

std::vector<std::vector<float>> contrastsOf(const Matrix& columns) {
    constexpr int mostColumns = 256;
    constexpr int valuesForEachColumn = 20;
    constexpr std::size_t most = 12;
    // It keeps the rounding of an exact relation from being blown up.
    constexpr float ridge = 0.01F;
    if (columns.rows < 2 || columns.rows > mostColumns || columns.columns < valuesForEachColumn * columns.rows)
        return {};
    Matrix products = rowDots(columns, columns);
    for (float& product : products.values)
        product /= static_cast<float>(columns.columns);
    const Spectrum spectrum = spectrumOf(products, columns.rows);
    std::vector<std::vector<float>> contrasts;
    for (int column = 0; column < columns.rows && contrasts.size() < most; ++column) {
        // The column's row of the inverse square root of the products (ZCA whitening).
        std::vector<float> weights(columns.rows);
        float variance = 0;
        for (int direction = 0; direction < columns.rows; ++direction) {
            const float own = std::max(spectrum.values[direction], 0.F);
            const float part = spectrum.vectors(direction, column) / std::sqrt(own + ridge);
            variance += part * part * own;
            for (int other = 0; other < columns.rows; ++other)
                weights[other] += part * spectrum.vectors(direction, other);
        }
        for (float& weight : weights)
            weight /= std::sqrt(variance);
        // A column that stands alone has a weight of 1 in its own contrast, and an exact copy has no variance left.
        if (weights[column] > 2 && variance > 0.2F)
            contrasts.push_back(std::move(weights));
    }
    return contrasts;
}

} // namespace fuzzyscope
