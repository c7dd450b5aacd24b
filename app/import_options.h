#pragma once

#include "core/workflow/importing.h"

#include <CLI/CLI.hpp>

namespace fuzzyscope {

/// How to read data, for a new project or an existing one. `new`, `add` and `predict` share these.
void addReadingOptions(CLI::App& command, ReadingWishes& wishes);
/// What comes with the data: labels and metadata. `new` and `add` share these.
void addCompanionOptions(CLI::App& command, DataSource& source);

/// `given` with what its built-in sample, if it names one, fills in.
DataSource withSample(const DataSource& given);

/// Tells how the data was read, and which files were skipped, on standard error.
void printReport(const ImportReport& report, const char* whereAllAre);

/// What the first lines of a table may leave open.
void addLayoutOptions(CLI::App& command, std::optional<bool>& hasHeader, std::optional<DecimalMark>& mark);

} // namespace fuzzyscope
