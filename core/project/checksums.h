#pragma once

#include "core/project/database.h"

namespace fuzzyscope {

// SQLite does not notice a changed byte within a blob, so the large ones have a CRC-32. Format 1 has none.

void writeChecksum(Database& database, const std::string& name, std::span<const std::byte> blob);
/// Returns `blob`, or refuses the file as damaged.
std::span<const std::byte> checked(Database& database, const std::string& name, std::span<const std::byte> blob);

} // namespace fuzzyscope
