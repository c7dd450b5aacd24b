#pragma once

#include "core/workflow/project_state.h"

namespace fuzzyscope {

/// How the caller follows and steers a run. Each is called between steps, on the training thread, and may be empty.
struct TrainingHooks {
    OnProgress progressed;
    /// Given the model about ten times a second.
    std::function<void(std::shared_ptr<const Model>)> watched;
    /// Blocks while the run is paused, which does not count as training time.
    std::function<void()> waitWhilePaused;
    /// The knobs, once the user has turned one.
    std::function<std::optional<Knobs>()> turnedKnobs;
    double secondsBetweenSaves = 20;
};

/// An open project, and all that changes it. The window and the commands both go through here. Each change is on disk
/// when its call returns.
class Project {
public:
    explicit Project(const std::filesystem::path& path);

    const ProjectState& state() const { return m_state; }

    /// Whether the samples or their origin have changed since it was opened. It must then be opened again.
    bool isOutdated();

    /// Takes a LabelEdit or a TimeTravel, and returns what to tell the user.
    template <typename Change>
    std::string changeLabels(const Change& change) {
        LabelChange result = fuzzyscope::changeLabels(m_database, m_state.labelling, change);
        m_state.labelling = std::move(result.labelling);
        return result.news;
    }

    /// Trains and saves, however the run ends. The map is left as training saw it, so that stopping is quick.
    /// Answers that come in meanwhile count from the next run on.
    Run train(const TrainRequest& request, const std::stop_token& stop, const TrainingHooks& hooks = {});

    /// Goes back, or forward, to the model that a run left.
    void useRun(std::int64_t id);

    /// Places every sample with the present weights and scores the test set, unless that has been done.
    void settle(const Hardware& hardware, const std::stop_token& stop, const OnProgress& progressed = {});

private:
    void loadLabelling();
    void loadModel();

    Database m_database;
    ProjectState m_state;
};

/// What to tell the user about how a run ended.
std::string describeOutcome(const Run& run);

// Neither of these changes the file.

/// The project with every sample placed by its model's final weights, as they are not after a stop or an addition.
ProjectState withAllPlaced(ProjectState project, const Job& job = {allCores()}, Device device = Device::Cpu);

/// The same as it would be with another of its runs in use.
ProjectState withRun(ProjectState project, std::int64_t id);

} // namespace fuzzyscope
