#pragma once

#include <span>
#include <vector>

namespace fuzzyscope {

/// The share of a standard normal that lies below z.
double normalShare(double z);
double normalQuantile(double share);

/// The middles of `count` equally likely slices of a standard normal. Feeding these to a generator, rather than random
/// numbers, gives the same distribution with no sampling error.
std::vector<float> evenNoise(int count);

/// The quantile (pinball) loss of `draw` as the quantile `share` of `actual`. Twice its mean over all shares is the
/// energy score, which only the true distribution minimises.
constexpr float quantileLoss(float draw, float actual, float share) {
    return (draw - actual) * ((draw > actual ? 1.F : 0.F) - share);
}

} // namespace fuzzyscope
