#pragma once

#include "core/project/regression_json.h"

#include <filesystem>
#include <memory>

namespace fuzzyscope {

/// A regression project at one moment. The large parts are immutable and shared, so a copy is cheap and safe on any
/// thread, and a part has changed exactly when its pointer has.
struct RegressionState {
    std::filesystem::path path;
    std::shared_ptr<const Study> study;
    /// Null before the first run.
    std::shared_ptr<const FittedModel> model;
    std::vector<FitRun> runs;
    /// The id of the run that `model` is from, or that a run under way went on from. 0 before the first run.
    std::int64_t runInUse = 0;
    /// The latest. It may be empty.
    Comparison comparison;

    /// Null if there is no such run.
    const FitRun* findRun(std::int64_t id) const {
        const auto found = std::ranges::find(runs, id, &FitRun::id);
        return found == runs.end() ? nullptr : &*found;
    }
    const FitRun* currentRun() const { return findRun(runInUse); }
    /// Throws before the first run.
    const Regressor& regressor() const {
        if (!model)
            throw Error(path.string(), " has no model yet; train it first");
        return model->regressor;
    }
};

} // namespace fuzzyscope
