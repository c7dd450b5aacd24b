#pragma once

namespace fuzzyscope::kernels {

/// The kernels work on whole vectors, so the lengths that they are given must be multiples of this.
inline constexpr int columnStep = 16;

constexpr int padded(int length) {
    return (length + columnStep - 1) / columnStep * columnStep;
}

} // namespace fuzzyscope::kernels
