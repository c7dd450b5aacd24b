#pragma once

#include "core/workflow/project_state.h"
#include "core/workflow/regression/regression_state.h"

namespace fuzzyscope {

// The shell command that repeats a run, given the same labels and pins. A comment says what it cannot repeat.

std::string commandOf(const Run& run, const std::filesystem::path& project);
std::string commandOf(const FitRun& run, const std::filesystem::path& project);

} // namespace fuzzyscope
