#pragma once

#include "core/project/model_store.h"

#include <nlohmann/json.hpp>

namespace fuzzyscope {

/// A run as `train --json` and `info --json` print it.
nlohmann::ordered_json runToJson(const Run& run);

} // namespace fuzzyscope
