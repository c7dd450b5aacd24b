#pragma once

#include "core/workflow/regression/regression_project.h"

namespace fuzzyscope {

// What `info` and `compare` print of a regression project.

void printRegression(const RegressionState& project);
void printRegressionAsJson(const RegressionState& project);

void printComparison(const Comparison& comparison);
void printComparisonAsJson(const Comparison& comparison);

} // namespace fuzzyscope
