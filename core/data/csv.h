#pragma once

#include "core/data/row_splitter.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace fuzzyscope {

inline constexpr std::size_t maxCsvBytes = std::size_t{512} << 20U;

struct CsvTable {
    std::vector<std::string> columns;  ///< In lower case.
    std::vector<CsvRow> rows;          ///< Without the empty ones.
    std::vector<std::string> headings; ///< The columns as they were written.
};

/// The names that one column may have, the best first. Whichever it has, it is reported under the first.
using WantedColumn = std::vector<std::string>;

/// Reads a table whose header has all of the `required` columns, in any letter case. That header also shows which
/// separator is in use, and which lines above it are titles.
CsvTable readCsv(const std::filesystem::path& path, const std::vector<WantedColumn>& required);

/// The columns that readCsv would find, or none.
std::vector<std::string> csvHeader(const std::filesystem::path& path, const std::vector<WantedColumn>& required);

/// Text as a CSV cell. What a spreadsheet would run as a formula gets a leading apostrophe.
std::string csvCell(std::string_view text);

/// Takes off the apostrophe that csvCell adds.
std::string withoutFormulaGuard(std::string cell);

} // namespace fuzzyscope
