#pragma once

#include "core/workflow/project_state.h"

namespace fuzzyscope {

/// The columns that the user brought: the metadata, and then those of a table that the model reads.
std::vector<std::string> userColumnNames(const ProjectState& project);

/// One of those, in its own units. Metadata whose many different texts are all numbers comes as numbers.
Column userColumn(const ProjectState& project, int index);

} // namespace fuzzyscope
