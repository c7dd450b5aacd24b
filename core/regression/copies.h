#pragma once

#include "core/base/table.h"

namespace fuzzyscope {

/// For each row, the first row that has its inputs and its target. In a table of a few categories and counts, rows are
/// alike by chance, and so each is its own original.
std::vector<int> originalsOf(const Table& table, int target, std::vector<int> inputs);

} // namespace fuzzyscope
