#pragma once

#include "core/fuzzy/labels.h"
#include "core/project/database.h"

namespace fuzzyscope {

void writeVocabulary(Database& database, const Vocabulary& vocabulary);
Vocabulary readVocabulary(Database& database);

/// Answers are only ever added. Those of one call share a batch number.
void appendAnswers(Database& database, std::span<const Answer> answers);
std::vector<Answer> readAnswers(Database& database, int sampleCount, int termCount);

} // namespace fuzzyscope
