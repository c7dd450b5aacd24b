#pragma once

#include "core/base/table.h"
#include "core/data/catalogue.h"

#include <optional>

namespace fuzzyscope {

// Metadata is a table of text with a row for each sample. The model never reads it.

inline constexpr int maxMetadataColumns = 200;
inline constexpr int noRow = -1;

struct RowJoin {
    /// The column that holds the ids.
    int key = 0;
    /// Each sample's row, or noRow.
    std::vector<int> rows;
    /// Rows that are for no sample.
    int strays = 0;
};

/// Joins by the column of text that names the most samples, or gives nothing if none names any. Throws if two rows that
/// differ are for one sample, or if a name fits several.
std::optional<RowJoin> joinRows(const Table& table, const Catalogue& catalogue, const std::string& fileName);

/// Reads a table and joins it to the samples, by their ids or, for rows, by its order. `notes` is told how that went.
Table readMetadata(const std::filesystem::path& file, const Catalogue& catalogue, std::vector<std::string>& notes);

/// Puts the cells of `more`, whose rows are the samples from `first` on, into the columns of the same name, or into
/// new ones. An empty cell changes nothing.
void mergeMetadata(Table& table, const Table& more, int first, int sampleCount);

Column asText(const Column& column);

} // namespace fuzzyscope
