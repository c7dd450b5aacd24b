#pragma once

#include "core/project/database.h"
#include "core/workflow/progress.h"
#include "core/workflow/regression/regression_state.h"

namespace fuzzyscope {

/// How the caller follows and steers the work. Each may be empty.
struct RegressionHooks {
    /// Called on one thread at a time.
    OnProgress progressed;
    /// Given the model up to ten times a second.
    std::function<void(std::shared_ptr<const FittedModel>)> watched;
    /// Called before each step, on any thread. It blocks while the run is paused, which does not count as its time.
    std::function<void()> waitWhilePaused;
    double secondsBetweenSaves = 20;
};

/// An open regression project, and all that changes it. Each change is on disk when its call returns.
class RegressionProject {
public:
    explicit RegressionProject(const std::filesystem::path& path);

    const RegressionState& state() const { return m_state; }

    /// Goes on from the model in use if that is of the kind asked for, and else starts a new one. It saves however the
    /// run ends, unless that is before there is a model.
    FitRun train(const RegressionRequest& request, const std::stop_token& stop, const RegressionHooks& hooks = {});

    /// Trains every contender with `seeds` seeds. Each one's first model becomes a run, but the model in use stays, if
    /// there is one. Returns false, having changed nothing, if it is stopped.
    bool compare(const RegressionRequest& request, int seeds, const std::stop_token& stop,
                 const RegressionHooks& hooks = {});

    void useRun(std::int64_t id);

private:
    void loadRuns();
    /// Fails now, rather than after the training, if the file is read-only, and takes in what other processes did.
    void prepareToWrite();

    Database m_database;
    RegressionState m_state;
};

/// What to tell the user about how a run ended.
std::string describeOutcome(const FitRun& run, const Study& study);

} // namespace fuzzyscope
