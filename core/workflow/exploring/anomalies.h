#pragma once

#include "core/exploring/novelty.h"
#include "core/workflow/project_state.h"

namespace fuzzyscope {

/// The gauge of the project's model. What is familiar is a spread of the samples with a class that the model knows, or
/// while those are few, of all that it was trained on.
NoveltyGauge noveltyGaugeOf(const ProjectState& project, const Predictor& predictor);

/// What it takes a pass over every sample to know.
struct Strangeness {
    std::vector<float> novelty;
    /// In nats.
    std::vector<float> reconstruction;
};

/// Throws if the project has no model, and Cancelled if the job is stopped.
Strangeness measureStrangeness(const ProjectState& project, const Job& job);

/// The novel samples that look like `seed`, or like those that do, in ascending order. Samples with a given class stay
/// out, unless the seed has one. It may have to wait for the survey.
std::vector<int> novelClusterOf(int seed, const ProjectState& project, const Strangeness& strangeness, const Job& job);

/// Makes a new class of these samples, as one step.
LabelEdit adoptAsClass(const std::string& name, const std::vector<int>& samples);

} // namespace fuzzyscope
