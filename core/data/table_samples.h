#pragma once

#include "core/base/table.h"

#include <array>
#include <optional>

namespace fuzzyscope {

/// A table that is generated, the same each time. Its last column is the target.
struct TableSample {
    const char* name;
    const char* title;
    const char* meaning;
};

inline constexpr std::array tableSamples{
    TableSample{"sine", "A sine", "A wave with even noise."},
    TableSample{"growing-noise", "Growing noise", "The noise grows along x, and so must the intervals."},
    TableSample{"two-modes", "Two modes", "The target follows one of two branches, and is rarely between them."}};

inline bool isTableSample(std::string_view name) {
    return std::ranges::any_of(tableSamples, [&](const TableSample& sample) { return name == sample.name; });
}

/// Nothing if no sample has that name.
std::optional<Table> sampleTable(std::string_view name);

} // namespace fuzzyscope
