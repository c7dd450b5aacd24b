#pragma once

#include "core/workflow/advice.h"

#include <ostream>

namespace fuzzyscope {

/// Writes a label file with the given labels, and the spread ones marked as inferred. Importing it gives the same
/// labels again, and never turns a guess into an answer.
void writeLabels(const Spreading& spreading, std::ostream& out);

/// A row for each sample: its class and whether that was given or inferred, the model's output, and its metadata.
void writeSampleTable(const ProjectState& project, const Job& job, std::ostream& out);

void writeSkippedFiles(const Catalogue& catalogue, std::ostream& out);

} // namespace fuzzyscope
