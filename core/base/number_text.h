#pragma once

#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace fuzzyscope {

/// The shortest text that reads back as `value`, whatever the locale. Everyday sizes get no exponent.
inline std::string numberText(double value) {
    std::array<char, 40> digits{};
    const bool everyday = value == 0 || (std::abs(value) >= 1e-5 && std::abs(value) < 1e18);
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), value,
                                         everyday ? std::chars_format::fixed : std::chars_format::scientific)
                               .ptr};
}

/// `value` with no more decimals than show `digits` digits of `size`, which is the size of the differences that matter.
inline double roundedFor(double value, double size, int digits) {
    const double scale = std::pow(10, digits - 1 - std::floor(std::log10(std::abs(size))));
    if (!std::isfinite(scale * value) || scale == 0)
        return value;
    // Adding 0 turns -0 into 0.
    return (scale >= 1 ? std::round(value * scale) / scale : std::round(value * scale) * std::round(1 / scale)) + 0.0;
}

/// To a number of significant digits.
inline std::string numberText(double value, int digits) {
    return numberText(roundedFor(value, value, digits));
}

} // namespace fuzzyscope
