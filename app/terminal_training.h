#pragma once

#include "core/workflow/project.h"
#include "core/workflow/regression/regression_project.h"

namespace fuzzyscope {

/// Trains and settles the map, with progress on standard error. Ctrl+C keeps what was learnt. Throws if the run
/// diverges.
Run trainInTerminal(Project& project, const TrainRequest& request);

/// Runs `work` with progress on standard error, and asks it to stop on Ctrl+C.
void runInTerminal(const std::function<void(const std::stop_token&, const RegressionHooks&)>& work);
/// The same for work on every core. If it is stopped, it throws an Error that ends in `afterStop`.
void runJobInTerminal(const char* chore, const std::function<void(const Job&)>& work,
                      const char* afterStop = "nothing has changed");

} // namespace fuzzyscope
