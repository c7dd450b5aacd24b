#pragma once

#include "core/base/table.h"
#include "core/data/table_layout.h"

#include <filesystem>
#include <functional>

namespace fuzzyscope {

struct TableReading {
    LayoutHints hints;
    /// May change what the first lines suggested, before the rest is read.
    std::function<void(TableLayout&)> adjust;
    /// Called now and then with the rows so far. It may throw, to cancel.
    std::function<void(int rows)> progressed;
};

struct TableFile {
    Table table;
    /// How the file was understood, in words.
    std::string understood;
};

/// Reads CSV, TSV, whitespace-separated or ARFF text, plain or gzipped. Every failure is an Error that names the file.
TableFile readTable(const std::filesystem::path& path, const TableReading& reading = {});

/// Drops the empty column that a separator at the end of every line makes.
void dropTrailingColumn(Table& table);

} // namespace fuzzyscope
