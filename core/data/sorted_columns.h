#pragma once

#include "core/data/dataset.h"

namespace fuzzyscope {

inline constexpr std::array labelHeadings{"label", "labels", "class", "target"};

/// The places of a table's columns, by what becomes of them.
struct SortedColumns {
    std::optional<int> label;
    std::vector<int> inputs;
    std::vector<int> others;
};

SortedColumns sortColumns(const Table& table, const Reading& reading);

/// For each field of a `known` recipe, the column of its name or noColumn. Empty without a recipe or a header.
std::vector<int> knownColumnsIn(const Table& table, const Recipe* known);

/// The class in each row, or an empty name.
std::vector<std::string> classesIn(const Column& column);

} // namespace fuzzyscope
