#pragma once

#include "core/base/stopwatch.h"
#include "core/workflow/first_placement.h"
#include "core/workflow/lesson.h"
#include "core/workflow/project.h"

namespace fuzzyscope {

/// Stands between the trainer and the world for one run: it times it, reports it and saves it.
class RunRecorder {
public:
    RunRecorder(Database& database, const ProjectState& project, const TrainRequest& request,
                const TrainingHooks& hooks);

    const Run& run() const { return m_run; }
    /// Call it before start(), once the labels are ready. The clock starts here.
    void begin(const Lesson& lesson, const ProjectState& project);
    TrainingStart start() const;
    Knobs beforeStep(const TrainingState& state, const Learner& learner);
    void finish(TrainingResult result);

private:
    double seconds() const { return m_clock.seconds() - m_pausedSeconds; }
    Progress progressOf(const TrainingState& state);
    Model modelOf(const TrainingState& state, Checkpoint checkpoint) const;
    void save(const TrainingState& state, const Model& model);

    Database& m_database;
    const TrainRequest& m_request;
    const TrainingHooks& m_hooks;
    const SampleSet& m_samples;
    /// The model that the run goes on from, or null.
    std::shared_ptr<const Model> m_previous;
    /// Only for a new model that someone watches.
    std::optional<FirstPlacement> m_firstPlacement;
    bool m_isFirstModel;
    double m_firstEpoch = 0;
    Run m_run;
    /// What a background run had done before this stretch of it.
    double m_earlierEpochs = 0;
    double m_earlierSeconds = 0;
    Stopwatch m_clock;
    double m_pausedSeconds = 0;
    double m_nextShowing = 0;
    double m_nextSave;
    double m_lastStepAt = 0;
    double m_secondsPerStep = 0;
};

} // namespace fuzzyscope
