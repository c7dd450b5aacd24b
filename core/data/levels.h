#pragma once

#include "core/base/table.h"

#include <unordered_map>

namespace fuzzyscope {

// The different texts of a column.

/// Finds a text's place among a column's levels.
class LevelIndex {
public:
    explicit LevelIndex(const Column& column) {
        for (int place = 0; place < countOf(column.levels); ++place)
            m_places.try_emplace(column.levels[place], place);
    }

    /// A new text is added to `column`, which must be the one that this was made for.
    double placeOf(std::string text, Column& column) {
        const auto [entry, isNew] = m_places.try_emplace(std::move(text), countOf(column.levels));
        if (isNew)
            column.levels.push_back(entry->first);
        return entry->second;
    }

private:
    std::unordered_map<std::string, int> m_places;
};

/// After cells were replaced or removed, this leaves the levels that are still used, in the order of the rows.
void dropUnusedLevels(Column& column);

/// Makes a column one of categories, in which Red and red are one, and so are 1 and 1.0. Each is spelt as it first is
/// in `known`, or else in the column.
void tidyCategories(Column& column, const std::vector<std::string>& known = {});
Column asText(const Column& column);

/// Both must have the same columns. Rows of a column without values are missing.
void appendRows(Table& table, const Table& more);

} // namespace fuzzyscope
