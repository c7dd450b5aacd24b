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

/// The class in each row, or an empty name.
std::vector<std::string> classesIn(const Column& column);

} // namespace fuzzyscope
