#pragma once

#include "core/project/database.h"
#include "core/regression/study.h"

namespace fuzzyscope {

void writeStudy(Database& database, const Study& study);
Study readStudy(Database& database);

} // namespace fuzzyscope
