#pragma once

#include "core/data/arrays/array_file.h"

namespace fuzzyscope {

// Each reads a header, and gives nothing if the bytes do not start as its format does. `openBody` is left empty.

std::optional<ArrayFile> readIdxHeader(const ReadBytes& read, const std::string& name);
std::optional<ArrayFile> readNpyHeader(const ReadBytes& read, const std::string& name);

/// The array that `open` starts, or nothing if it is of no known format.
std::optional<ArrayFile> openArrayFrom(const std::function<ReadBytes()>& open, const std::string& name);

} // namespace fuzzyscope
