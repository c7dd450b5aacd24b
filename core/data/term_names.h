#pragma once

#include "core/data/label_file.h"

namespace fuzzyscope {

inline constexpr int maxTerms = 1000;

/// Names that differ only in letter case are one name, except single letters: in a set of glyphs, a is not A.
std::string nameKey(const std::string& name);

/// Turns rows into answers, and adds to the vocabulary the groups and terms that they are the first to name.
std::vector<Answer> bindToTerms(const std::vector<LabelRow>& rows, Vocabulary& vocabulary);

} // namespace fuzzyscope
