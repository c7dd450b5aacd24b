#pragma once

#include <cmath>
#include <numbers>
#include <span>

namespace fuzzyscope {

/// The chance that Student's t lies within `t` of 0, by the closed form for whole degrees of freedom.
inline double studentWithin(double t, int freedom) {
    const double angle = std::atan(t / std::sqrt(freedom));
    const bool isOdd = freedom % 2 == 1;
    double sum = 0;
    double term = isOdd ? std::cos(angle) : 1;
    for (int power = isOdd ? 1 : 0; power <= freedom - 2; power += 2) {
        sum += term;
        term *= std::cos(angle) * std::cos(angle) * (power + 1) / (power + 2);
    }
    return isOdd ? 2 / std::numbers::pi * (angle + std::sin(angle) * sum) : std::sin(angle) * sum;
}

struct MeanEstimate {
    double mean = 0;
    /// Half the width of its 95% interval. It is infinite for one value.
    double margin = HUGE_VAL;
};

inline MeanEstimate estimateMean(std::span<const double> values) {
    const auto count = static_cast<int>(values.size());
    MeanEstimate estimate;
    for (const double value : values)
        estimate.mean += value / count;
    if (count < 2)
        return estimate;
    double variance = 0;
    for (const double value : values)
        variance += (value - estimate.mean) * (value - estimate.mean) / (count - 1);
    double low = 0;
    double high = 16;
    while (high - low > 1e-9)
        (studentWithin((low + high) / 2, count - 1) < 0.95 ? low : high) = (low + high) / 2;
    estimate.margin = high * std::sqrt(variance / count);
    return estimate;
}

} // namespace fuzzyscope
