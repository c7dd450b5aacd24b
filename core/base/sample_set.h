#pragma once

#include "core/base/image_set.h"
#include "core/base/matrix.h"

namespace fuzzyscope {

inline constexpr int maxVectorLength = 16'384;

/// What the user says makes two images differ.
struct Sameness {
    /// If not, an image that is turned or mirrored is still the same thing.
    bool orientationMatters = true;
    /// If so, no image is stretched to look like another.
    bool sizeMatters = false;
    bool operator==(const Sameness&) const = default;
};

/// Images, or vectors, or both. With both, the model and the graph read the vectors, and the images are only shown.
struct SampleSet {
    ImageSet images;
    /// Each value is scaled to a spread of about 1, or else is a flag: 0 or 1.
    Matrix vectors;
    /// The columns of `vectors` that are flags.
    std::vector<int> flags;
    Sameness sameness;
    /// The first sample of each later addition.
    std::vector<int> additions;

    bool hasImages() const { return !images.pixels.empty(); }
    bool hasVectors() const { return vectors.rows > 0; }
    int count() const { return hasVectors() ? vectors.rows : images.count(); }
    /// What the model reads of these samples.
    SampleSet inputsAt(std::span<const int> samples) const {
        if (hasVectors())
            return {.vectors = vectors.rowsAt(samples), .flags = flags};
        return {images.imagesAt(samples)};
    }
    /// Of what the model reads. A vector is a 1x1 image.
    ImageShape inputShape() const { return hasVectors() ? ImageShape{1, 1, vectors.columns} : images.shape; }
    /// Such as "28x28", "30 values", or "96x96x3 with embeddings of 384 values".
    std::string shapeText() const {
        return concat(hasImages() ? images.shape.text() : "", hasImages() && hasVectors() ? " with embeddings of " : "",
                      hasVectors() ? counted(vectors.columns, "value") : "");
    }
};

} // namespace fuzzyscope
