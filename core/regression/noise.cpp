#include "core/regression/noise.h"

#include <cmath>
#include <numbers>

namespace fuzzyscope {

double normalShare(double z) {
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

double normalQuantile(double share) {
    // Newton's method cannot overshoot from 0, because the curve bends away from there on both sides.
    double z = 0;
    for (double move = 1; std::abs(move) > 1e-9; z += move)
        move = (share - normalShare(z)) * std::sqrt(2 * std::numbers::pi) * std::exp(z * z / 2);
    return z;
}

std::vector<float> evenNoise(int count) {
    std::vector<float> noise(count);
    for (int slice = 0; slice < count; ++slice)
        noise[slice] = static_cast<float>(normalQuantile((slice + 0.5) / count));
    return noise;
}

} // namespace fuzzyscope
