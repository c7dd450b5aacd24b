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

/// Encodes every sample into its row of `positions`. `goesOn` is told how many are done, and can cancel.
void placeSamples(const Predictor& predictor, const SampleSet& samples, Matrix& positions,
                  const std::function<bool(int)>& goesOn);

/// `goesOn` is told how many images are done, and can cancel, which leaves no scores.
std::optional<TestScores> scoreTestSet(const Predictor& predictor, const TermLayer& terms, const Vocabulary& vocabulary,
                                       const TestSet& test, const std::function<bool(int)>& goesOn);

} // namespace fuzzyscope
