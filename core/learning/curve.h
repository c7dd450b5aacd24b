#pragma once

#include <algorithm>
#include <optional>
#include <vector>

namespace fuzzyscope {

/// Means over samples. The three parts are unweighted, and `total` is their weighted sum.
struct Losses {
    double total = 0;
    double reconstruction = 0;
    double kl = 0;
    double fuzzy = 0;

    bool operator==(const Losses&) const = default;
};

struct CurvePoint {
    double epoch = 0; ///< Counted over all runs of the model.
    bool heldOut = false;
    Losses losses;
    /// Empty when none of the samples had a class.
    std::optional<double> accuracy;

    bool operator==(const CurvePoint&) const = default;
};

using Curve = std::vector<CurvePoint>;

/// Null if the curve has no point of that kind.
inline const CurvePoint* latestPoint(const Curve& curve, bool heldOut) {
    const auto found =
        std::find_if(curve.rbegin(), curve.rend(), [&](const CurvePoint& point) { return point.heldOut == heldOut; });
    return found == curve.rend() ? nullptr : &*found;
}

} // namespace fuzzyscope
