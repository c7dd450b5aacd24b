#pragma once

#include "core/workflow/project_state.h"

namespace fuzzyscope {

/// Changes what is known of the samples, or throws, and returns what to tell the user.
using OriginEdit = std::function<std::string(Origin&, const SampleSet&)>;

/// It is on disk when this returns, and the project must then be opened again.
std::string changeOrigin(const ProjectState& project, const OriginEdit& edit);

OriginEdit joinMetadata(const std::filesystem::path& file);
OriginEdit setOrientationMatters(bool matters);
/// Says where a folder of originals is now. Some of its images are compared with the project's.
OriginEdit locateFolder(const std::filesystem::path& folder);

} // namespace fuzzyscope
