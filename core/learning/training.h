#pragma once

#include "core/learning/learner.h"

#include "core/learning/replay.h"
#include <functional>
#include <stop_token>

namespace fuzzyscope {

enum class Outcome { Unfinished, Finished, Stopped, Diverged };

template <>
struct Names<Outcome> {
    static constexpr std::array list{"unfinished", "finished", "stopped", "diverged"};
};

/// How far a run has come.
struct TrainingState {
    std::int64_t step = 0;
    std::int64_t steps = 0;
    int stepsPerEpoch = 1;
    Curve curve;
    /// Each sample's mean when the encoder last saw it, which a step yields for free. NaN if it has not been seen.
    Matrix positions;
    Replay replay;

    double epochs() const { return static_cast<double>(step) / stepsPerEpoch; }
};

struct TrainingStart {
    /// Without weights, a new model.
    Checkpoint checkpoint;
    double epoch = 0;
    /// Where the weights put the samples, if that is known.
    Matrix positions;
    Replay replay;
};

struct TrainingResult {
    Outcome outcome = Outcome::Finished;
    Checkpoint checkpoint;
    TrainingState state;
};

/// Called before each step. It may block, which pauses the run, and it returns the knobs for the step.
using BeforeStep = std::function<Knobs(const TrainingState&, const Learner&)>;

/// Trains until the epochs are over, a stop is requested or the loss turns non-finite. In that last case the result
/// holds the latest weights that were seen to be sound.
TrainingResult train(const TrainingSet& data, TrainingStart start, const TrainOptions& options,
                     const std::stop_token& stop, const BeforeStep& beforeStep);

} // namespace fuzzyscope
