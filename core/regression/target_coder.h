#pragma once

#include "core/regression/scale.h"

#include <limits>
#include <optional>

namespace fuzzyscope {

/// A target's bounds as a model sees them.
struct ScaledBounds {
    float floor = -HUGE_VALF;
    float ceiling = HUGE_VALF;

    float operator()(float scaled) const { return std::clamp(scaled, floor, ceiling); }
};

/// What the training rows show of the values that a target can take.
struct TargetCoder {
    Scale scale;
    /// A bound is a value that many rows sit on, as at a sensor's limit, or 0 for a target that is never negative.
    std::optional<double> floor;
    std::optional<double> ceiling;
    /// The gap between the values of a target that moves in steps, such as a count, or else 0.
    double step = 0;
    /// One of those values.
    double origin = 0;

    /// A `plain` coder only scales to 0..1, as the paper does. Throws if the target is constant over `rows`.
    /// No bound is kept that any of the `validating` rows crosses.
    static TargetCoder fit(const Column& target, std::span<const int> rows, std::span<const int> validating,
                           bool plain);

    /// From a model's output to the target's units, within the bounds.
    double decode(double scaled) const { return bounded(scale.inverse(scaled)); }
    double bounded(double value) const {
        return std::clamp(value, floor.value_or(-HUGE_VAL), ceiling.value_or(HUGE_VAL));
    }
    ScaledBounds scaledBounds() const {
        return {floor ? static_cast<float>(scale(*floor)) : -HUGE_VALF,
                ceiling ? static_cast<float>(scale(*ceiling)) : HUGE_VALF};
    }
    /// The nearest value that the target can take.
    double snapped(double value) const;

    bool operator==(const TargetCoder&) const = default;
};

} // namespace fuzzyscope
