#pragma once

#include "core/workflow/regression/regression_state.h"

#include <ostream>

namespace fuzzyscope {

struct PredictionOptions {
    /// A file or a built-in sample. Empty for the project's own rows.
    std::string data;
    /// Adds this many columns of draws from each row's calibrated distribution.
    int draws = 0;
    std::uint64_t seed = 0;
    Hardware hardware;
};

/// Writes a CSV row for each row of the data: its number, the median, the 90% interval, and its key if it has one.
/// Returns what the user should know of cells that training had not prepared the model for. `progressed` is given the
/// share that is done, and may throw to cancel.
std::vector<std::string> writeTablePredictions(const RegressionState& project, const PredictionOptions& options,
                                               std::ostream& out, const std::function<void(double)>& progressed = {});

/// Writes a CSV row for each input, the most important first.
void writeImportances(const RegressionState& project, std::ostream& out);

} // namespace fuzzyscope
