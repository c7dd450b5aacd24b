#pragma once

#include "core/base/table.h"
#include "core/data/number_cell.h"

#include <string>
#include <vector>

namespace fuzzyscope {

struct ColumnLayout {
    std::string name;
    bool isText = false;
    /// Whether the kind stands even if the cells turn out to suggest the other.
    bool isSettled = false;
    DecimalMark mark = DecimalMark::Point;
    /// A cell such as 1,234, if nothing in the file shows what its mark means.
    std::string doubtful;
    /// What follows each number, such as kg.
    std::string unit;
    bool hasDates = false;

    std::string_view withoutUnit(std::string_view cell) const;
    /// What the user should know of how its numbers are read. Mostly empty.
    std::string remark() const;
};

/// How a file holds a table.
struct TableLayout {
    bool isArff = false;
    char separator = ',';
    bool hasHeader = false;
    /// The lines above the first row that are neither empty nor the header.
    int titleLines = 0;
    /// Counted from 1.
    int firstDataLine = 1;
    std::vector<ColumnLayout> columns;
    /// What a cell that a sparse ARFF row leaves out stands for.
    std::vector<std::string> sparseDefaults;

    /// Such as "semicolons, decimal commas, a header".
    std::string text() const;
};

/// What the caller knows, where the first lines alone might mislead.
struct LayoutHints {
    std::optional<bool> hasHeader;
    /// A line with one of these is the header, even if it could pass for a row.
    std::vector<std::string> likelyNames;
    std::optional<DecimalMark> mark;
};

/// Works the layout out from the start of a file. Throws if there is no table in it.
TableLayout sniffLayout(std::string_view head, const std::string& fileName, const LayoutHints& hints);

/// A name on one line, with single spaces.
std::string columnName(const std::string& cell);
/// It is the same for names that differ only in letter case or spacing.
std::string columnKey(const std::string& name);

/// Whether a column with these counts of cells is one of numbers, in which the texts are slips.
inline bool mostlyNumbers(int numbers, int texts) {
    return texts == 0 || texts <= std::max(numbers / 10, numbers >= 4 ? 1 : 0);
}

} // namespace fuzzyscope
