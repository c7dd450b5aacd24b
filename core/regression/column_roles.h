#pragma once

#include "core/regression/study.h"

#include <set>

namespace fuzzyscope {

/// What the user says of a table's columns. The rest is worked out.
struct ColumnWishes {
    int target = 0;
    std::set<int> leftOut;
    /// Inputs even if they look like identifiers.
    std::set<int> kept;
    std::optional<int> key;
    std::optional<int> group;
};

struct ColumnVerdict {
    ColumnRole role = ColumnRole::Input;
    /// What to tell the user of how the column is treated. Often empty.
    std::string note;
    /// Whether it is no input only because it looks like an identifier.
    bool looksLikeId = false;
};

/// Looks at no more than the columns' own values, so no role depends on how well a column predicts.
std::vector<ColumnVerdict> judgeColumns(const Table& table, const ColumnWishes& wishes);

/// How an input's categories, slips and missing cells are treated.
std::string inputNote(const Column& column);

/// Throws, saying why, unless the column can be a target.
void requireTarget(const Column& column);

/// Such as "'x' on line 7 and 2 more texts count as missing". Empty if there are none.
std::string describeStrays(const Strays& strays);

} // namespace fuzzyscope
