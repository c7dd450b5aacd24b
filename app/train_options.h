#pragma once

#include "core/learning/options.h"

#include <CLI/CLI.hpp>

namespace fuzzyscope {

void addHardwareOptions(CLI::App& command, TrainRequest& request);

/// All of the options of a run, which `train` and `demo` share.
void addTrainOptions(CLI::App& command, TrainRequest& request);

/// Refuses, as wrong usage, options that contradict each other.
void checkUsage(const TrainRequest& request);

} // namespace fuzzyscope
