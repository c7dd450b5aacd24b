#pragma once

#include "core/workflow/exploring/preview.h"

namespace fuzzyscope {

// Each fills a folder that is new or empty, and returns what to tell the user. Images become numbered PNG files, or
// .npy files if they have other than one or three channels. Vectors go into the CSV file, in their original units.

/// The pictures along a route, and frames.csv with the spot of each.
std::string exportFrames(const ProjectState& project, const Plane& plane, const Route& route, int count,
                         const std::filesystem::path& folder);

/// New samples that satisfy the expression, and generated.csv with the truth and the spot of each.
std::string exportGenerated(const ProjectState& project, const std::string& expression, int count, std::uint64_t seed,
                            const std::filesystem::path& folder);

} // namespace fuzzyscope
