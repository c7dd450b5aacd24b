#include "core/labelling/features.h"

#include "core/base/shuffle.h"
#include "core/labelling/edge_histogram.h"
#include "core/labelling/vectors.h"
#include "core/learning/algebra.h"

namespace fuzzyscope {
namespace {

constexpr int imagesPerPiece = 500;

Pose medianPose(const ImageSet& images, std::span<const int> samples) {
    EdgeHistogram edges(images);
    std::vector<Pose> poses;
    for (const int sample : samples)
        poses.push_back(edges.poseOf(sample));
    Pose usual;
    for (const auto side : {&Pose::width, &Pose::height}) {
        const auto middle = poses.begin() + countOf(poses) / 2;
        std::ranges::nth_element(poses, middle, {}, side);
        usual.*side = *middle.*side;
    }
    return usual;
}

Matrix histogramsOf(const ImageSet& images, std::span<const int> samples, const Pose& usual) {
    EdgeHistogram edges(images);
    Matrix histograms(countOf(samples), edges.size());
    for (int index = 0; index < histograms.rows; ++index)
        edges.describe(samples[index], usual, histograms.row(index));
    return histograms;
}

struct Projection {
    Matrix axes;
    /// Where the mean histogram lands.
    Matrix origin;
};

/// The principal axes, half whitened: the largest ones tell style more than class.
Projection principalAxes(Matrix histograms) {
    constexpr int featureCount = 64;
    Matrix mean(1, histograms.columns);
    for (int row = 0; row < histograms.rows; ++row)
        addScaled(mean.values, 1 / static_cast<float>(histograms.rows), histograms.row(row));
    for (int row = 0; row < histograms.rows; ++row)
        addScaled(histograms.row(row), -1, mean.values);
    const Matrix columns = transposed(histograms);
    Spectrum spectrum = spectrumOf(rowDots(columns, columns), featureCount);
    // Axes along which nothing varies must not be blown up.
    const float floor = 1e-3F * spectrum.values[0] + 1e-9F;
    for (int axis = 0; axis < featureCount; ++axis)
        for (float& value : spectrum.vectors.row(axis))
            value /= std::sqrt(std::sqrt(std::max(spectrum.values[axis], floor)));
    return {spectrum.vectors, rowDots(mean, spectrum.vectors)};
}

} // namespace

Matrix featuresOf(const ImageSet& images, const Job& job) {
    constexpr int mostFitted = 6000;
    const std::vector<int> order = shuffledRange(images.count(), 1);
    const std::span<const int> fitted = std::span(order).first(std::min(countOf(order), mostFitted));
    const Pose usual = medianPose(images, fitted);
    Matrix histograms(countOf(fitted), EdgeHistogram(images).size());
    job.share(histograms.rows, imagesPerPiece, [&](int first, int count) {
        std::ranges::copy(histogramsOf(images, fitted.subspan(first, count), usual).values,
                          histograms.row(first).data());
    });
    const Projection projection = principalAxes(std::move(histograms));

    Matrix features(images.count(), projection.axes.rows);
    job.share(images.count(), imagesPerPiece, [&](int first, int count) {
        std::vector<int> samples(count);
        std::iota(samples.begin(), samples.end(), first);
        const Matrix projected = rowDots(histogramsOf(images, samples, usual), projection.axes);
        for (const int sample : samples) {
            features.setRow(sample, projected.row(sample - first));
            addScaled(features.row(sample), -1, projection.origin.values);
            normalise(features.row(sample));
        }
    });
    return features;
}

} // namespace fuzzyscope
