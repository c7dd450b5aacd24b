#pragma once

#include "core/workflow/advice.h"

#include <ostream>

namespace fuzzyscope {

/// Writes a label file with the given labels, and the spread ones marked as inferred. Importing it gives the same
/// labels again, and never turns a guess into an answer.
void writeLabels(const Spreading& spreading, std::ostream& out);

/// The same, into a file that appears whole or not at all.
void saveLabels(const ProjectState& project, const std::filesystem::path& file);

} // namespace fuzzyscope
