#pragma once

#include <span>

/// Finding the few high values of a long row, a vector at a time. The rows may have any length, and NaN never counts.
namespace fuzzyscope::kernels {

/// A bar that the `count` highest values reach, and few others. For one it is the highest itself. `count` is at most
/// columnStep.
float barOfHighest(std::span<const float> values, int count);

/// The place of the first value from `from` on that reaches `bar`, or else the length.
int firstReaching(std::span<const float> values, float bar, int from = 0);

} // namespace fuzzyscope::kernels
