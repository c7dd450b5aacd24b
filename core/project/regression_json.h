#pragma once

#include "core/regression/comparison.h"

namespace fuzzyscope {

// The parts of a regression project that are stored as JSON. Each reader throws an Error if they do not make sense.

/// A model with its curve over all of its runs.
struct FittedModel {
    Regressor regressor;
    GanCurve curve;
};

struct FitRun {
    /// Counts from 1, and is 0 until the run is first saved.
    std::int64_t id = 0;
    /// The run whose weights this one went on from, or 0.
    std::int64_t parent = 0;
    RegressionOptions options;
    Outcome outcome = Outcome::Unfinished;
    /// Whether a comparison made it.
    bool compared = false;
    double epochs = 0;
    double seconds = 0;
    double validationError = 0;
    /// Empty while it is unfinished.
    std::optional<Scores> test;
};

std::string fitRunToJson(const FitRun& run);
FitRun fitRunFromJson(const std::string& text);

/// Without its kind and its weights.
std::string modelToJson(const FittedModel& model);
FittedModel modelFromJson(const std::string& text);

std::string comparisonToJson(const Comparison& comparison);
Comparison comparisonFromJson(const std::string& text);

} // namespace fuzzyscope
