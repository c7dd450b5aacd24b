#pragma once

#include "core/learning/replay.h"
#include "core/project/database.h"

namespace fuzzyscope {

void writeReplay(Database& database, std::int64_t run, const Replay& replay);
/// Empty for a run from before format 4.
Replay readReplay(Database& database, std::int64_t run, Falloff falloff, int sampleCount, int termCount);

} // namespace fuzzyscope
