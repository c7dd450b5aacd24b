#include "core/fuzzy/vocabulary.h"

#include "core/base/matrix.h"

namespace fuzzyscope {

int Vocabulary::addGroup(std::string name, bool exclusive) {
    groups.push_back({std::move(name), exclusive});
    return countOf(groups) - 1;
}

int Vocabulary::addTerm(std::string name, int group) {
    terms.push_back({std::move(name), group, {}});
    return termCount() - 1;
}

std::vector<int> Vocabulary::termsOf(int group) const {
    std::vector<int> members;
    for (int term = 0; term < termCount(); ++term)
        if (terms[term].group == group)
            members.push_back(term);
    return members;
}

} // namespace fuzzyscope
