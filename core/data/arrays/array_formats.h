#pragma once

#include "core/data/arrays/array_file.h"

namespace fuzzyscope {

/// Gives nothing if the bytes do not start as its format does. `openBody` is left empty.
using ArrayHeaderReader = std::optional<ArrayFile>(const ReadBytes& read, const std::string& name);

#define FUZZYSCOPE_ARRAY_HEADER_READERS readIdxHeader, readNpyHeader
ArrayHeaderReader FUZZYSCOPE_ARRAY_HEADER_READERS;

/// The array that `open` starts, or nothing if it is of no known format.
std::optional<ArrayFile> openArrayFrom(const std::function<ReadBytes()>& open, const std::string& name);

} // namespace fuzzyscope
