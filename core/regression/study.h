#pragma once

#include "core/regression/partition.h"

namespace fuzzyscope {

/// A key is no input, but is copied into the predictions.
enum class ColumnRole { Input, Target, Key, Group, LeftOut };
template <>
struct Names<ColumnRole> {
    static constexpr std::array list{"input", "target", "key", "group", "left out"};
};

/// A table, with what each of its columns and rows is for.
struct Study {
    Table table;
    std::vector<ColumnRole> roles;
    /// For each column, what to tell the user of how it is treated. Often empty.
    std::vector<std::string> notes;
    HoldOut holdOut = HoldOut::Random;
    Partition partition;

    std::vector<int> columnsFor(ColumnRole role) const {
        std::vector<int> columns;
        for (int column = 0; column < countOf(roles); ++column)
            if (roles[column] == role)
                columns.push_back(column);
        return columns;
    }
    const Column& target() const { return table.columns[columnsFor(ColumnRole::Target).at(0)]; }
};

} // namespace fuzzyscope
