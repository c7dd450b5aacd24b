#pragma once

#include "core/learning/training.h"
#include "core/regression/regressor.h"

#include <functional>
#include <stop_token>

namespace fuzzyscope {

/// How far a run has come.
struct FitState {
    std::int64_t step = 0;
    std::int64_t steps = 0;
    int stepsPerEpoch = 1;
    GanCurve curve;

    double epochs() const { return static_cast<double>(step) / stepsPerEpoch; }
};

struct FitHooks {
    /// Called after each round of steps. `model` works out the calibrated model as it stands, which takes a moment.
    std::function<void(const FitState&, const std::function<Regressor()>& model)> afterRound;
    /// Called before each step, on any of the run's threads. It may block, which pauses the run.
    std::function<void()> beforeStep;
};

struct FitStart {
    /// The model to go on from, which must be of the same kind, or null.
    const Regressor* model = nullptr;
    double epoch = 0;
};

struct FitResult {
    Outcome outcome = Outcome::Finished;
    /// Empty if the run ended before it had one.
    std::optional<Regressor> model;
    FitState state;
};

/// Trains a model's members side by side, and calibrates it. It never reads the study's test rows, and the result
/// does not depend on the number of threads.
FitResult fit(const Study& study, const RegressionOptions& options, const FitStart& start, const std::stop_token& stop,
              const FitHooks& hooks = {});

} // namespace fuzzyscope
