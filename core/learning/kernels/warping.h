#pragma once

#include "core/base/image_set.h"

#include <array>

namespace fuzzyscope::kernels {

/// Where x, y and 1 lead, each as an x and a y, with an image's sides going from -1 to 1.
using Warp = std::array<float, 6>;

/// Gives each pixel the value at the place that it leads to, bilinearly. Beyond the edge, the border goes on.
void warp(const Warp& transform, ImageShape shape, const float* image, float* out);

} // namespace fuzzyscope::kernels
