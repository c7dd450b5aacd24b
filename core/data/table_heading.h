#pragma once

#include "core/data/row_splitter.h"
#include "core/data/table_layout.h"

namespace fuzzyscope {

/// The first lines of a file, split with one separator.
struct SampledLines {
    char separator = ',';
    std::vector<CsvRow> rows;
    /// The usual number of cells.
    std::size_t width = 0;
    /// How well the separator suits them.
    double fit = 0;
};

/// Places among the sample's rows.
struct Heading {
    std::size_t header = 0;
    std::size_t firstRow = 0;
    std::optional<std::vector<std::string>> names;
};

/// Tells the titles, the header and the rows apart. Throws if the header does not fit the rows.
Heading findHeader(const SampledLines& sample, const LayoutHints& hints, const std::string& fileName);

bool hasALikelyName(const CsvRow& row, const LayoutHints& hints);

} // namespace fuzzyscope
