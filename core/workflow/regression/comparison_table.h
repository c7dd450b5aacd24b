#pragma once

#include "core/regression/comparison.h"

namespace fuzzyscope {

// A comparison in words and figures, as the window and the commands both show it.

/// A figure that a comparison has for each trial.
struct TrialMeasure {
    const char* name;
    double (*of)(const Trial&);
    int digits;
};

const std::vector<TrialMeasure>& trialMeasures();

/// Such as "1.503 ± 0.008", with the decimals that show `digits` digits of `scale`, or else of the mean.
std::string spreadText(const MeanAndSpread& figure, int digits, std::optional<double> scale = {});

std::vector<std::string> comparisonHeadings();
std::vector<std::string> comparisonCells(const Comparison& comparison, int place);
/// What the figures are.
std::string comparisonCaption(const Comparison& comparison);

} // namespace fuzzyscope
