#include "core/project/checksums.h"

#include <libdeflate.h>

namespace fuzzyscope {

namespace {

/// zlib's sum, several times sooner.
std::int64_t crcOf(std::span<const std::byte> blob) {
    return libdeflate_crc32(0, blob.data(), blob.size());
}

} // namespace

void writeChecksum(Database& database, const std::string& name, std::span<const std::byte> blob) {
    if (database.hasTable("checksums"))
        Statement(database, "REPLACE INTO checksums VALUES (?, ?)").run(name, crcOf(blob));
}

std::span<const std::byte> checked(Database& database, const std::string& name, std::span<const std::byte> blob) {
    if (!database.hasTable("checksums"))
        return blob;
    if (Statement stored(database, "SELECT crc FROM checksums WHERE name = ?", name); stored.next())
        database.require(stored.integer(0) == crcOf(blob), concat("the bytes of its ", name, " have changed").c_str());
    return blob;
}

} // namespace fuzzyscope
