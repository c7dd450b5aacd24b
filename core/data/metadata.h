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

/// Whether the samples' table had a column id whose numbers are not those of its rows.
bool hasRivalIds(const Catalogue& catalogue);

/// Puts the cells of `more` into the columns of the same name, or into new ones. Its rows are for `samples`, or without
/// those for all. An empty cell changes nothing.
void mergeMetadata(Table& table, const Table& more, int sampleCount, std::span<const int> samples = {});

/// As CSV. A heading that could pass for another column, least of all one of labels, gets metadata: in front.
std::string metadataHeading(const std::string& name);
/// As CSV. A negative number stays a number.
std::string metadataCell(const Column& column, int sample);

} // namespace fuzzyscope
