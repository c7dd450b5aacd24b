#pragma once

#include "core/data/label_file.h"

#include <map>

namespace fuzzyscope {

inline constexpr int maxTerms = 1000;
inline constexpr int anyGroup = -1;

/// Names that differ only in letter case are one name, except single letters: in a set of glyphs, a is not A.
std::string nameKey(const std::string& name);

/// Turns rows into answers, and adds to the vocabulary the groups and terms that they are the first to name.
std::vector<Answer> bindToTerms(const std::vector<LabelRow>& rows, Vocabulary& vocabulary);

/// The term in use that has this name, or noTerm. In any group, a class comes first; among the others it must be
/// unique.
int findTerm(const Vocabulary& vocabulary, const std::string& name, int group = anyGroup);
/// Makes the first group if there is none.
void ensureClassGroup(Vocabulary& vocabulary);
/// The class that each name's key stands for, also after a renaming or a merge. It is for scoring against true classes.
std::map<std::string, int> classesByName(const Vocabulary& vocabulary);

/// The group of this name, or anyGroup.
int findGroup(const Vocabulary& vocabulary, const std::string& name);

/// As findTerm, but it throws if there is none.
int termNamed(const Vocabulary& vocabulary, const std::string& name, int group = anyGroup);

} // namespace fuzzyscope
