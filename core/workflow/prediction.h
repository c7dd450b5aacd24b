#pragma once

#include "core/learning/predictor.h"
#include "core/project/sample_store.h"
#include "core/workflow/project_state.h"

#include <ostream>

namespace fuzzyscope {

/// Adds cells, each after a comma, to the line of a sample, or for -1 to the header.
using MoreCells = std::function<void(std::string& line, int sample)>;

/// Writes a CSV row for each sample: the winning class with its membership, the novelty, the spot on the map, and the
/// membership in every term, and then its table's own identifier. Throws if the project has no model yet.
void writePredictions(const ProjectState& project, const SampleSet& samples, const Catalogue& catalogue,
                      const Hardware& hardware, std::ostream& out);

/// The project's own samples, with cells before and after those of the model, if there is one.
void writeSampleRows(const ProjectState& project, const MoreCells& before, const MoreCells& after, const Job& job,
                     std::ostream& out);

void requireModel(const ProjectState& project);

// Both throw Cancelled if the job is stopped.

/// The encoder's mean for every sample.
Matrix placeSamples(const Checkpoint& checkpoint, const SampleSet& samples, Device device, const Job& job);
TestScores scoreTestSet(const Checkpoint& checkpoint, const Vocabulary& vocabulary, const TestSet& test, Device device,
                        const Job& job);

} // namespace fuzzyscope
