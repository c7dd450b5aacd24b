#include "core/project/checksums.h"

#include <zlib.h>

namespace fuzzyscope {

namespace {

std::int64_t crcOf(std::span<const std::byte> blob) {
    return static_cast<std::int64_t>(crc32_z(0, reinterpret_cast<const Bytef*>(blob.data()), blob.size()));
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
