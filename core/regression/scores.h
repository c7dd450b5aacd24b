#pragma once

#include "core/regression/distribution.h"

namespace fuzzyscope {

/// How a model did on rows that it never saw.
struct Scores {
    /// Of the median.
    double mae = 0;
    /// Of the mean.
    double mse = 0;
    /// The same, with the target measured in its range over the whole table.
    double nmae = 0;
    double nmse = 0;
    /// The share of the rows that their 90% intervals hold, and the intervals' mean width.
    double coverage = 0;
    double width = 0;

    bool operator==(const Scores&) const = default;
};

/// `forecasts` are for `rows` of the target.
Scores scoresOf(std::span<const Forecast> forecasts, const Column& target, std::span<const int> rows);

} // namespace fuzzyscope
