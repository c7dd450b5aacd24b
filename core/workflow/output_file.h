#pragma once

#include <filesystem>
#include <functional>
#include <ostream>
#include <vector>

namespace fuzzyscope {

/// Replaces `file` with what `write` puts out, whole or not at all. It refuses to be one of the `sources`.
void saveText(const std::filesystem::path& file, const std::vector<std::filesystem::path>& sources,
              const std::function<void(std::ostream&)>& write);

} // namespace fuzzyscope
