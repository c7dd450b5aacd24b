#pragma once

#include "core/workflow/project_state.h"

#include <ostream>

namespace fuzzyscope {

/// A row for each class within each combination of the metadata's `columns`, of which `folder` is always one.
void writeClassCounts(const ProjectState& project, const std::vector<std::string>& columns, const Job& job,
                      std::ostream& out);
/// The names that writeClassCounts takes.
std::vector<std::string> countableColumns(const Origin& origin);

} // namespace fuzzyscope
