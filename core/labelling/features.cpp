#include "core/labelling/features.h"

#include "core/base/shuffle.h"
#include "core/labelling/edge_histogram.h"
#include "core/labelling/vectors.h"
#include "core/learning/algebra.h"

namespace fuzzyscope {

namespace {

constexpr int samplesPerPiece = 500;
constexpr int featureCount = 64;

/// Gives a long row for each of some samples, on any thread.
using Describe = std::function<Matrix(std::span<const int> samples)>;

struct Projection {
    Matrix axes;
    /// Where the mean row lands.
    Matrix origin;
};

/// The principal axes, half whitened if the largest ones tell style more than class.
Projection principalAxes(Matrix rows, bool halfWhitened) {
    Matrix mean(1, rows.columns);
    for (int row = 0; row < rows.rows; ++row)
        addScaled(mean.values, 1 / static_cast<float>(rows.rows), rows.row(row));
    for (int row = 0; row < rows.rows; ++row)
        addScaled(rows.row(row), -1, mean.values);
    const Matrix columns = transposed(rows);
    Spectrum spectrum = spectrumOf(rowDots(columns, columns), std::min(featureCount, rows.columns));
    // Axes along which nothing varies must not be blown up.
    const float floor = 1e-3F * spectrum.values[0] + 1e-9F;
    for (int axis = 0; halfWhitened && axis < spectrum.vectors.rows; ++axis)
        for (float& value : spectrum.vectors.row(axis))
            value /= std::sqrt(std::sqrt(std::max(spectrum.values[axis], floor)));
    return {spectrum.vectors, rowDots(mean, spectrum.vectors)};
}

/// `height` is put after each row's own numbers before it is given length 1.
Matrix projected(int count, std::span<const int> fitted, const Describe& describe, bool halfWhitened, float height,
                 const Job& job) {
    Matrix rows(countOf(fitted), describe(fitted.first(1)).columns);
    job.share(rows.rows, samplesPerPiece, [&](int first, int size) {
        std::ranges::copy(describe(fitted.subspan(first, size)).values, rows.row(first).data());
    });
    const Projection projection = principalAxes(std::move(rows), halfWhitened);
    Matrix features(count, projection.axes.rows + (height > 0 ? 1 : 0), height);
    job.share(count, samplesPerPiece, [&](int first, int size) {
        std::vector<int> samples(size);
        std::iota(samples.begin(), samples.end(), first);
        const Matrix own = rowDots(describe(samples), projection.axes);
        for (const int sample : samples) {
            features.setRow(sample, own.row(sample - first));
            addScaled(features.row(sample).first(own.columns), -1, projection.origin.values);
            normalise(features.row(sample));
        }
    });
    return features;
}

Matrix featuresOfVectors(const Matrix& vectors, std::span<const int> fitted, const Job& job) {
    // The axes of longer vectors would take seconds to find. Folding with random signs keeps their distances.
    constexpr int longest = 1024;
    const std::vector<int> places = shuffledRange(vectors.columns, 3);
    const auto describe = [&](std::span<const int> samples) {
        if (vectors.columns <= longest)
            return vectors.rowsAt(samples);
        Matrix folded(countOf(samples), longest);
        for (int row = 0; row < folded.rows; ++row)
            for (int column = 0; column < vectors.columns; ++column)
                folded(row, places[column] % longest) +=
                    (column % 2 == 0 ? 1.0F : -1.0F) * vectors(samples[row], column);
        return folded;
    };
    // With few values, the direction from the mean says too little. From a height, it also tells the distance.
    const float height = vectors.columns <= 32 ? 2 * std::sqrt(static_cast<float>(vectors.columns)) : 0;
    return projected(vectors.rows, fitted, describe, false, height, job);
}

} // namespace

Matrix featuresOf(const SampleSet& samples, const Job& job) {
    constexpr int mostFitted = 6000;
    const std::vector<int> order = shuffledRange(samples.count(), 1);
    const std::span<const int> fitted = std::span(order).first(std::min(countOf(order), mostFitted));
    if (samples.hasVectors())
        return featuresOfVectors(samples.vectors, fitted, job);
    const Framing framing = framingOf(samples, fitted);
    const auto describe = [&](std::span<const int> some) {
        EdgeHistogram edges(samples.images, framing);
        Matrix histograms(countOf(some), edges.size());
        for (int index = 0; index < histograms.rows; ++index)
            edges.describe(some[index], histograms.row(index));
        return histograms;
    };
    return projected(samples.count(), fitted, describe, true, 0, job);
}

} // namespace fuzzyscope
