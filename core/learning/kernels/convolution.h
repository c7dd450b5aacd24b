#pragma once

#include "core/base/image_set.h"

namespace fuzzyscope::kernels {

/// Square windows on `wide` images, one for each pixel of the `narrow` ones. Images are [image, row, column, channel],
/// and weights [narrow channel, row, column, wide channel].
///
/// The three products between windows, narrow pixels and weights are a convolution and its two gradients. With the
/// first two swapped, they are a transposed convolution. No result depends on the number of threads.
struct Windows {
    ImageShape wide;
    ImageShape narrow;
    int kernel = 1;
    int stride = 1;
    int padding = 0;
    int images = 0;
    int threads = 1;

    /// narrow = bias + windows weights'. The bias may be null.
    void gather(const float* wideValues, const float* weights, const float* bias, float* narrowValues) const;
    /// wide = bias + the sum of narrow weights, where each row goes to its window.
    void scatter(const float* narrowValues, const float* weights, const float* bias, float* wideValues) const;
    /// weights = narrow' windows
    void correlate(const float* wideValues, const float* narrowValues, float* weights) const;
};

} // namespace fuzzyscope::kernels
