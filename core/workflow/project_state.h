#pragma once

#include "core/fuzzy/labels.h"
#include "core/project/model_store.h"
#include "core/project/origin_store.h"
#include "core/workflow/labelling.h"
#include "core/workflow/neighbourhood_cache.h"
#include "core/workflow/progress.h"

namespace fuzzyscope {

/// A project at one moment. The large parts are immutable and shared, so a copy is cheap and safe on any thread, and
/// a part has changed exactly when its pointer has.
struct ProjectState {
    std::filesystem::path path;
    std::shared_ptr<const SampleSet> samples;
    std::shared_ptr<const Origin> origin;
    int testCount = 0;
    SharedLabelling labelling;
    std::shared_ptr<NeighbourhoodCache> neighbourhood;
    /// The hidden class names of a practice project, or null.
    std::shared_ptr<const std::vector<std::string>> trueClasses;
    /// Null before the first run.
    std::shared_ptr<const Model> model;
    std::vector<Run> runs;
    /// The id of the run that `model` is from, or that a run under way went on from. 0 before the first run.
    std::int64_t runInUse = 0;

    /// Null if there is no such run.
    const Run* findRun(std::int64_t id) const;
    const Run* currentRun() const { return findRun(runInUse); }
    std::string summary() const;
    /// The model's class for each sample, from where the map has it. Empty without a model.
    std::vector<int> predictions() const;
};

/// Such as "300 samples of 28x28, 12 labelled". `like` gives only their shape.
std::string summaryOf(const SampleSet& like, const Labels& labels, int testCount);

/// The settings that go on as `run` did. For null, or a run that diverged, the defaults.
TrainRequest requestAfter(const Run* run);

} // namespace fuzzyscope
