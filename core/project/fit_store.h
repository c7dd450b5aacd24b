#pragma once

#include "core/project/database.h"
#include "core/project/regression_json.h"

namespace fuzzyscope {

std::vector<FitRun> readFitRuns(Database& database);

/// The model as `run` left it. Throws unless it fits the study.
FittedModel readFittedModel(Database& database, const FitRun& run, const Study& study);

/// Stores the run with its model, and gives it its id.
void writeFit(Database& database, FitRun& run, const FittedModel& model);

/// The latest, or an empty one.
Comparison readComparison(Database& database);
void writeComparison(Database& database, const Comparison& comparison);

} // namespace fuzzyscope
