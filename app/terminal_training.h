#pragma once

#include "core/workflow/project.h"

namespace fuzzyscope {

/// Trains and settles the map, with progress on standard error. Ctrl+C keeps what was learnt. Throws if the run
/// diverges.
Run trainInTerminal(Project& project, const TrainRequest& request);

} // namespace fuzzyscope
