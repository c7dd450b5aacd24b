#pragma once

#include <cmath>

namespace fuzzyscope {

/// A truth value beside its complement. Near 1, a float alone would round the complement to 0, and with it every
/// gradient, so each operator computes both without a subtraction.
struct Truth {
    float yes = 0;
    float no = 1;

    static constexpr Truth of(float value) { return {value, 1 - value}; }
};

constexpr Truth negation(Truth a) {
    return {a.no, a.yes};
}

/// "a and b": ab. Folding it over many values is the product aggregation.
constexpr Truth productNorm(Truth a, Truth b) {
    return {a.yes * b.yes, a.no + a.yes * b.no};
}

/// "a or b": a + b - ab.
constexpr Truth probabilisticSum(Truth a, Truth b) {
    return negation(productNorm(negation(a), negation(b)));
}

/// "if t then s": 1 - t + ts.
constexpr Truth reichenbach(Truth t, Truth s) {
    return probabilisticSum(negation(t), s);
}

/// The S-curve through (0, 0) and (1, 1) that sharpens an implication r:
/// ((1 + K) sigmoid(9 (r - 1/2)) - 1) / (K - 1), with K = e^4.5. Both functions take growth = e^(9r) - 1, which a
/// caller can work out for many values at once.
namespace sharpening {

inline constexpr float steepness = 9;
inline constexpr float k = 90.0171313F;

constexpr float value(float growth) {
    return k / (k - 1) * growth / (k + 1 + growth);
}

constexpr float slope(float growth) {
    return steepness * k * (k + 1) / (k - 1) * (1 + growth) / ((k + 1 + growth) * (k + 1 + growth));
}

} // namespace sharpening

/// The sigmoidal Reichenbach implication. The curve is symmetric, so it maps a complement to the complement.
inline Truth sigmoidalImplication(Truth t, Truth s) {
    const Truth plain = reichenbach(t, s);
    return {sharpening::value(std::expm1(sharpening::steepness * plain.yes)),
            sharpening::value(std::expm1(sharpening::steepness * plain.no))};
}

} // namespace fuzzyscope
