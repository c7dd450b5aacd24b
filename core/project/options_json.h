#pragma once

#include "core/learning/options.h"

namespace fuzzyscope {

std::string optionsToJson(const TrainOptions& options);

/// Throws an Error if an option is missing or of the wrong kind.
TrainOptions optionsFromJson(const std::string& text);

} // namespace fuzzyscope
