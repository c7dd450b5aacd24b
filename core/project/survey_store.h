#pragma once

#include "core/labelling/neighbourhood.h"
#include "core/project/database.h"

namespace fuzzyscope {

void writeSurvey(Database& database, const Survey& survey, const SampleSet& samples);
/// Empty if there is none, or if another method made it or it is damaged. It can always be made again.
std::optional<Survey> readSurvey(Database& database, const SampleSet& samples);

} // namespace fuzzyscope
