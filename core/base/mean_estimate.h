#pragma once

#include <algorithm>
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

struct MeanAndSpread {
    double mean = 0;
    /// The standard deviation between the values.
    double spread = 0;
};

inline MeanAndSpread meanAndSpreadOf(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    MeanAndSpread result;
    for (const double value : values)
        result.mean += value / count;
    for (const double value : values)
        result.spread += std::pow(value - result.mean, 2) / std::max(count - 1, 1.0);
    result.spread = std::sqrt(result.spread);
    return result;
}

struct MeanEstimate {
    double mean = 0;
    /// Half the width of its 95% interval. It is infinite for one value.
    double margin = HUGE_VAL;
};

inline MeanEstimate estimateMean(std::span<const double> values) {
    const auto count = static_cast<int>(values.size());
    const auto [mean, spread] = meanAndSpreadOf(values);
    if (count < 2)
        return {mean};

    double low = 0;
    double high = 16;
    while (high - low > 1e-9)
        (studentWithin((low + high) / 2, count - 1) < 0.95 ? low : high) = (low + high) / 2;
    return {mean, high * spread / std::sqrt(count)};
}

} // namespace fuzzyscope
