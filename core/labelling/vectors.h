#pragma once

#include <cmath>
#include <span>

namespace fuzzyscope {

inline float dot(std::span<const float> a, std::span<const float> b) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t index = 0; index < a.size(); ++index)
        sum += a[index] * b[index];
    return sum;
}

inline void addScaled(std::span<float> sum, float factor, std::span<const float> addend) {
#pragma omp simd
    for (std::size_t index = 0; index < sum.size(); ++index)
        sum[index] += factor * addend[index];
}

/// Scales to length 1, unless it is all zeros.
inline void normalise(std::span<float> vector) {
    const float factor = 1 / (std::sqrt(dot(vector, vector)) + 1e-12F);
    for (float& value : vector)
        value *= factor;
}

} // namespace fuzzyscope
