#include "core/learning/kernels/competing_loss.h"

#include <array>
#include <cstdint>

namespace fuzzyscope::kernels {
namespace {

constexpr int most = CompetingLoss::mostDimensions;

/// weight log det(A'A + added I), whose gradient 2 weight A (A'A + added I)^-1 is added to `gradient`.
double logDeterminant(const float* shape, int size, double added, double weight, float* gradient) {
    // Gauss-Jordan on [A'A + added I | A']. A positive definite matrix needs no pivoting.
    std::array<std::array<double, 2 * most>, most> table{};
    for (int row = 0; row < size; ++row) {
        table[row][row] = added;
        for (int column = 0; column < size; ++column) {
            table[row][size + column] = shape[column * size + row];
            for (int along = 0; along < size; ++along)
                table[row][column] += double{shape[along * size + row]} * shape[along * size + column];
        }
    }
    double logarithm = 0;
    for (int pivot = 0; pivot < size; ++pivot) {
        const double value = table[pivot][pivot];
        logarithm += std::log(value);
        for (double& entry : table[pivot])
            entry /= value;
        for (int row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : table[row][pivot];
            for (int column = 0; column < 2 * size; ++column)
                table[row][column] -= factor * table[pivot][column];
        }
    }
    for (int row = 0; row < size; ++row)
        for (int column = 0; column < size; ++column)
            gradient[row * size + column] += static_cast<float>(2 * weight * table[column][size + row]);
    return weight * logarithm;
}

} // namespace

double CompetingLoss::ofRow(std::span<const float> radii, const float* target, const float* mask,
                            std::span<float> slopes) const {
    constexpr float unsettled = HUGE_VALF;
    std::ranges::fill(slopes, unsettled);
    double loss = 0;
    for (const std::vector<int>& terms : contests) {
        float unmasked = 0;
        float targets = 0;
        float nearest = HUGE_VALF;
        for (const int term : terms) {
            unmasked += mask[term];
            targets += target[term];
            nearest = std::min(nearest, radii[term]);
        }
        if (unmasked != static_cast<float>(terms.size()) || std::abs(targets - 1) >= targetTolerance)
            continue;
        float shares = 0;
        float stakes = 0;
        for (const int term : terms) {
            shares += slopes[term] = std::exp(nearest - radii[term]);
            stakes += target[term] * weights[term];
        }
        for (const int term : terms) {
            slopes[term] *= -stakes / shares;
            if (target[term] == 0)
                continue;
            loss += target[term] * (weights[term] * (radii[term] - nearest + std::log(shares)) +
                                    pulls[term] * std::log(1 + radii[term]));
            slopes[term] += target[term] * (weights[term] + pulls[term] / (1 + radii[term]));
        }
    }
    for (std::size_t term = 0; term < radii.size(); ++term) {
        if (slopes[term] != unsettled)
            continue;
        slopes[term] = 0;
        if (mask[term] == 0)
            continue;
        const float membership = std::exp(-radii[term]);
        const float weight = mask[term] * weights[term];
        loss += weight * (target[term] * radii[term] - (1 - target[term]) * std::log(aboveOne - membership));
        slopes[term] = weight * (target[term] - (1 - target[term]) * membership / (aboveOne - membership));
    }
    return loss;
}

double CompetingLoss::operator()(const Batch& batch, Arrays<const float> values, Arrays<float> gradients) const {
    const int terms = countOf(weights);
    const int size = batch.dimensions;
    const float share = 1 / static_cast<float>(batch.rows);
    std::vector<float> radii(terms);
    std::vector<float> slopes(terms);
    std::vector<double> meanTargets(terms);
    Matrix scaled(terms, size);
    double loss = 0;
    for (std::int64_t row = 0; row < batch.rows; ++row) {
        const float* const mean = values.means + row * batch.latent;
        for (int term = 0, entry = 0; term < terms; ++term) {
            radii[term] = 0;
            meanTargets[term] += share * batch.target[row * terms + term];
            for (float& sum : scaled.row(term)) {
                sum = 0;
                for (int along = 0; along < size; ++along)
                    sum += values.shapes[entry++] * (mean[along] - values.centres[term * size + along]);
                radii[term] += sum * sum;
            }
        }
        loss += share * ofRow(radii, batch.target + row * terms, batch.mask + row * terms, slopes);
        for (int term = 0, entry = 0; term < terms; ++term) {
            for (const float value : scaled.row(term)) {
                const float byScaled = 2 * share * slopes[term] * value;
                for (int along = 0; along < size; ++along, ++entry) {
                    gradients.shapes[entry] += byScaled * (mean[along] - values.centres[term * size + along]);
                    gradients.means[row * batch.latent + along] += byScaled * values.shapes[entry];
                    gradients.centres[term * size + along] -= byScaled * values.shapes[entry];
                }
            }
        }
    }
    for (int term = 0; term < terms; ++term) {
        const double weight = sprawlPerPull * pulls[term] * meanTargets[term] / size;
        const int first = term * size * size;
        loss += logDeterminant(values.shapes + first, size, 1 + leastPrecision, weight, gradients.shapes + first) +
                logDeterminant(values.shapes + first, size, leastPrecision, -weight, gradients.shapes + first);
    }
    return loss;
}

} // namespace fuzzyscope::kernels
