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

Matrix describeAll(std::span<const int> samples, const Describe& describe, const Job& job) {
    Matrix rows(countOf(samples), describe(samples.first(1)).columns);
    job.share(rows.rows, samplesPerPiece, [&](int first, int count) {
        std::ranges::copy(describe(samples.subspan(first, count)).values, rows.row(first).data());
    });
    return rows;
}

/// Takes the mean row from each, and returns it.
Matrix centre(Matrix& rows) {
    Matrix mean(1, rows.columns);
    for (int row = 0; row < rows.rows; ++row)
        addScaled(mean.values, 1 / static_cast<float>(rows.rows), rows.row(row));
    for (int row = 0; row < rows.rows; ++row)
        addScaled(rows.row(row), -1, mean.values);
    return mean;
}

Spectrum principalAxes(const Matrix& centred) {
    const Matrix columns = transposed(centred);
    return spectrumOf(rowDots(columns, columns), std::min(featureCount, centred.columns));
}

/// A row for each sample: its place along `axes`, and `more` further values for `finish` to set before it gets
/// length 1.
Matrix projected(int count, const Describe& describe, const Matrix& mean, const Matrix& axes, int more, const Job& job,
                 const std::function<void(std::span<float> features, std::span<const float> description)>& finish) {
    const Matrix origin = rowDots(mean, axes);
    Matrix features(count, axes.rows + more);
    job.share(count, samplesPerPiece, [&](int first, int size) {
        std::vector<int> samples(size);
        std::iota(samples.begin(), samples.end(), first);
        const Matrix described = describe(samples);
        const Matrix places = rowDots(described, axes);
        for (const int sample : samples) {
            features.setRow(sample, places.row(sample - first));
            addScaled(features.row(sample).first(axes.rows), -1, origin.values);
            finish(features.row(sample), described.row(sample - first));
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
    Matrix rows = describeAll(fitted, describe, job);
    const Matrix mean = centre(rows);
    // With few values, the direction from the mean says too little. From a height, it also tells the distance.
    const float height = vectors.columns <= 32 ? 2 * std::sqrt(static_cast<float>(vectors.columns)) : 0;
    return projected(vectors.rows, describe, mean, principalAxes(rows).vectors, 1, job,
                     [height](std::span<float> features, std::span<const float>) { features.back() = height; });
}

Matrix featuresOfImages(const SampleSet& samples, std::span<const int> fitted, const Job& job) {
    const Framing framing = framingOf(samples, fitted);
    const auto describe = [&](std::span<const int> some) {
        EdgeHistogram edges(samples.images, framing);
        Matrix histograms(countOf(some), edges.size());
        for (int index = 0; index < histograms.rows; ++index)
            edges.describe(some[index], histograms.row(index));
        return histograms;
    };
    Matrix rows = describeAll(fitted, describe, job);
    const Matrix mean = centre(rows);

    // Among the axes the tint would be lost, though it may be all that tells two classes apart. It stands beside them.
    const int tintSize = EdgeHistogram(samples.images, framing).tintSize();
    float tintVariance = 0;
    for (int row = 0; row < rows.rows; ++row) {
        const std::span<float> tint = rows.row(row).last(tintSize);
        tintVariance += dot(tint, tint) / static_cast<float>(rows.rows);
        std::ranges::fill(tint, 0);
    }
    const float tintWeight = 0.4F / (std::sqrt(tintVariance) + 0.1F);

    // Half whitened, since the largest axes tell style more than class. Those along which nothing varies stay small.
    Spectrum spectrum = principalAxes(rows);
    const float floor = 1e-3F * spectrum.values[0] + 1e-9F;
    for (int axis = 0; axis < featureCount; ++axis) {
        for (float& value : spectrum.vectors.row(axis))
            value /= std::sqrt(std::sqrt(std::max(spectrum.values[axis], floor)));
        std::ranges::fill(spectrum.vectors.row(axis).last(tintSize), 0);
    }
    return projected(samples.count(), describe, mean, spectrum.vectors, tintSize, job,
                     [&](std::span<float> features, std::span<const float> histogram) {
                         normalise(features);
                         addScaled(features.last(tintSize), tintWeight, histogram.last(tintSize));
                         addScaled(features.last(tintSize), -tintWeight, mean.row(0).last(tintSize));
                     });
}

} // namespace

Matrix featuresOf(const SampleSet& samples, const Job& job) {
    constexpr int mostFitted = 6000;
    const std::vector<int> order = shuffledRange(samples.count(), 1);
    const std::span<const int> fitted = std::span(order).first(std::min(countOf(order), mostFitted));
    return samples.hasVectors() ? featuresOfVectors(samples.vectors, fitted, job)
                                : featuresOfImages(samples, fitted, job);
}

} // namespace fuzzyscope
