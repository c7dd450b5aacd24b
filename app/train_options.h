#pragma once

#include "core/learning/options.h"

#include "core/regression/regression_options.h"
#include <CLI/CLI.hpp>

namespace fuzzyscope {

void addHardwareOptions(CLI::App& command, TrainRequest& request);

/// All of the options of a run, which `train` and `demo` share.
void addTrainOptions(CLI::App& command, TrainRequest& request);

/// Refuses, as wrong usage, options that contradict each other.
void checkUsage(const TrainRequest& request);

/// What shapes a regression model beside its preset, method and injection. `train` and `compare` share these.
void addModelOptions(CLI::App& command, RegressionRequest& request);

/// The headings of the options that only one kind of project has.
inline constexpr const char* imageOptions = "For images and vectors";
inline constexpr const char* tableOptions = "For a regression";

/// Refuses, as wrong usage, any option of the group that was given.
void refuseOptions(const CLI::App& command, const char* group, const std::string& project);

/// What addHardwareOptions was given, with the defaults for a table.
inline Hardware tableHardware(const TrainRequest& request) {
    return {request.device, request.threads.value_or(allCores())};
}

} // namespace fuzzyscope
