#pragma once

#include <QLockFile>
#include <filesystem>
#include <memory>

namespace fuzzyscope {

/// Keeps two processes from training one project, where each save would take the model in use from the other.
std::unique_ptr<QLockFile> lockForTraining(const std::filesystem::path& project);

} // namespace fuzzyscope
