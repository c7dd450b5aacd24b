#pragma once

#include "core/base/matrix.h"

namespace fuzzyscope {

inline constexpr int rulesPerClass = 3;

/// What one rule makes of a sample.
struct Firing {
    int rule = 0;
    /// How far each of its conditions holds.
    std::vector<double> degrees;
    /// Their product.
    double strength = 0;
    /// The softmax's output for the rule's class.
    double share = 0;

    int term() const { return rule / rulesPerClass; }
};

/// Mamdani inference. A linear layer turns the latent vector into features. Each rule says "if feature 1 is about a,
/// and feature 2 is about b, and so on, then this class". A class is as strong as its strongest rule, and a softmax
/// over the logarithms of those strengths gives the output.
struct RuleBase {
    Matrix mixing; ///< A row for each feature, and a column for each latent dimension.
    /// A row for each rule, those of term 0 first, and a column for each feature. A condition holds to the degree
    /// exp(-(sharpness (feature - centre))^2).
    Matrix centres;
    Matrix sharpness;

    bool isEmpty() const { return centres.rows == 0; }
    std::vector<float> featuresOf(std::span<const float> latent) const;
    /// Minus the logarithm of the strength of the term's strongest rule.
    double squaredRadius(int term, std::span<const float> features) const;
    /// All rules of these classes, the strongest first.
    std::vector<Firing> fire(std::span<const int> classes, std::span<const float> latent) const;
};

/// A rule's letter among those of its class.
inline char letterOfRule(int rule) {
    return static_cast<char>('a' + rule % rulesPerClass);
}

} // namespace fuzzyscope
