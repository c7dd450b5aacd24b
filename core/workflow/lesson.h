#pragma once

#include "core/learning/options.h"
#include "core/workflow/project_state.h"

namespace fuzzyscope {

/// The labels of one run.
struct Lesson {
    /// Spreads the answers if the options and the labels call for it. Throws Cancelled if the job is stopped.
    Lesson(const ProjectState& project, const TrainOptions& options, const Job& job);

    const Labels& taught() const { return withGuesses ? *withGuesses : labelling->labels; }
    TrainingSet trainingSet(const SampleSet& samples) const {
        return {samples, labelling->vocabulary, labelling->labels, withGuesses ? &*withGuesses : nullptr};
    }
    /// The share of the samples with a class to learn that `predictions` gets wrong.
    double newsFor(std::span<const int> predictions) const;

    SharedLabelling labelling;
    std::optional<Labels> withGuesses;
};

} // namespace fuzzyscope
