#pragma once

#include "core/data/row_splitter.h"
#include "core/data/table_layout.h"

#include <set>

namespace fuzzyscope {

/// What some rows show of one column. It points into them.
struct Evidence {
    int numbers = 0;
    int texts = 0;
    /// Above 0 if more cells need a decimal comma than need a point.
    int commaLead = 0;
    std::set<std::string_view> seen;

    bool isNumeric() const { return numbers > 0 && mostlyNumbers(numbers, texts); }
};

/// Rows of another width are passed over.
std::vector<Evidence> evidenceOf(std::span<const CsvRow> rows, std::size_t width);

/// The kind of each column, and how its numbers are written. The names are left empty.
std::vector<ColumnLayout> columnLayouts(std::span<const CsvRow> rows, std::size_t width, char separator,
                                        std::optional<DecimalMark> mark);

/// A cell that is missing is neither.
bool isNumberCell(std::string_view cell);
bool isTextCell(std::string_view cell);

} // namespace fuzzyscope
