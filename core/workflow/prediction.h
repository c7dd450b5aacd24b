#pragma once

#include "core/learning/predictor.h"
#include "core/project/image_store.h"
#include "core/workflow/project_state.h"

#include <ostream>

namespace fuzzyscope {

/// Writes a CSV row for each image: the winning class with its membership, the novelty, the spot on the map, and the
/// membership in every term. Throws if the project has no model yet.
void writePredictions(const ProjectState& project, const ImageSet& images, const Hardware& hardware, std::ostream& out);

/// `goesOn` is told how many images are done, and can cancel, which leaves no scores.
std::optional<TestScores> scoreTestSet(const Predictor& predictor, const TermLayer& terms, const Vocabulary& vocabulary,
                                       const TestSet& test, const std::function<bool(int)>& goesOn);

} // namespace fuzzyscope
