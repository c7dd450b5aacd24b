#pragma once

#include "core/data/row_splitter.h"
#include "core/data/table_layout.h"

namespace fuzzyscope {

/// The layout that the start of an ARFF file declares, or nothing if it is not one.
std::optional<TableLayout> arffLayout(std::string_view head, const std::string& fileName);

/// Splits whole lines of ARFF data, dense or sparse. `line` is the number of the first. A missing cell comes out empty.
void splitArffRows(std::string_view text, int line, const TableLayout& layout, const std::string& fileName,
                   const OnRow& onRow);

} // namespace fuzzyscope
