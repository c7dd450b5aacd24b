#pragma once

#include "core/data/data_source.h"
#include "core/project/sample_store.h"
#include "core/workflow/progress.h"
#include "core/workflow/project_state.h"

namespace fuzzyscope {

/// One training on the digits, from scratch.
struct DigitTrial {
    TrainOptions options;
    /// Whether the two terms about closed loops are taught beside the ten digits.
    bool withOutlines = true;
    double unlabelledShare = 0;
    bool keepsModel = false;
};

/// Runs trials, and keeps each result in a folder under a name made of all its settings. One that is there is not run
/// again, so interrupted work goes on where it ended, and a result is never taken for that of other settings.
class TrialBook {
public:
    /// Makes the folder, with a project of the `digits` in it, unless they are there.
    TrialBook(std::filesystem::path folder, const DataSource& digits, const Job& job);

    const ProjectState& project() const { return m_project; }
    /// Trains those that are missing, side by side, each on one thread. Throws Cancelled if the job is stopped.
    void complete(const std::vector<DigitTrial>& trials, const Job& job) const;
    /// Roughly how long the trial takes, in no unit, or 0 if it is done.
    double workLeftIn(const DigitTrial& trial) const;

    // The trial must be done.
    TestScores scoresOf(const DigitTrial& trial) const;
    /// The project with the trial's labels and its model, which it must have kept.
    ProjectState stateOf(const DigitTrial& trial) const;

private:
    std::filesystem::path fileOf(const DigitTrial& trial, const char* extension) const;
    SharedLabelling labellingOf(const DigitTrial& trial) const;
    void run(const DigitTrial& trial, const std::stop_token& stop, const std::function<void(double)>& progressed) const;

    std::filesystem::path m_folder;
    ProjectState m_project;
    TestSet m_test;
};

} // namespace fuzzyscope
