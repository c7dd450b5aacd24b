#pragma once

#include "core/base/table.h"
#include "core/data/table_file.h"

namespace fuzzyscope {

/// The first few, for a message.
std::string someOf(const std::vector<std::string>& names);

inline constexpr int noColumn = -1;

/// The place among `names` of each of the `wanted`, or noColumn. Another letter case or spacing does too, unless either
/// list has two such names: with both x and X about, neither stands in for the other.
std::vector<int> placesByName(const std::vector<std::string>& names, const std::vector<std::string>& wanted);

/// The column that a user means by a name, in any letter case, or by a number from 1. Throws if there is none.
int findColumn(const std::vector<std::string>& names, const std::string& wanted, const std::string& fileName);

template <typename Columns>
std::vector<std::string> namesOf(const Columns& columns) {
    std::vector<std::string> names(columns.size());
    std::ranges::transform(columns, names.begin(), [](const auto& column) { return column.name; });
    return names;
}

/// What another file has to do with a column of a known table.
enum class Need { Required, AsText, Ignored };

/// Reads a file with columns like those of `known`, and returns them in its order. A column that is ignored, or that is
/// only wanted as text and is not there, has no values. With a header on both sides, names are matched. Otherwise the
/// file must have all of the columns, all but the `target`, or only the required ones.
Table readTableLike(const std::filesystem::path& path, const Table& known, const std::vector<Need>& needs, int target,
                    const std::function<void(int)>& progressed = {});

/// The same for a table that needs no reading.
Table tableLike(Table table, const std::string& name, const Table& known, const std::vector<Need>& needs, int target);

} // namespace fuzzyscope
