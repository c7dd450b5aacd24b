#pragma once

#include "core/fuzzy/vocabulary.h"
#include "core/project/database.h"

namespace fuzzyscope {

// Step 0 holds the present vocabulary. Any other holds the one that undoing or redoing that step leads to.

void writeVocabulary(Database& database, const Vocabulary& vocabulary, std::int64_t step = 0);
Vocabulary readVocabulary(Database& database, std::int64_t step = 0);

} // namespace fuzzyscope
