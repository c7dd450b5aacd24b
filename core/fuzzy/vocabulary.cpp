#include "core/fuzzy/vocabulary.h"

#include "core/base/error.h"
#include "core/base/matrix.h"

#include <set>

namespace fuzzyscope {

namespace {

void handOver(std::vector<Term>& terms, int from, int to) {
    for (Term& term : terms) {
        if (term.successor == from)
            term.successor = to;
        if (std::erase(term.implies, from) > 0 && to != noTerm && std::ranges::count(term.implies, to) == 0)
            term.implies.push_back(to);
    }
}

} // namespace

int Vocabulary::addGroup(std::string name, bool exclusive) {
    // The classes are always the first group, also when the making of that group was undone.
    if (!groups.empty() && groups[0].deleted) {
        groups[0] = {std::move(name), exclusive};
        return 0;
    }
    groups.push_back({std::move(name), exclusive});
    return countOf(groups) - 1;
}

int Vocabulary::addTerm(const std::string& name, int group) {
    std::set<int> taken;
    for (const int sibling : termsOf(group))
        taken.insert(terms[sibling].shade);
    int shade = 0;
    while (taken.contains(shade))
        ++shade;
    terms.push_back({.name = name, .group = group, .successor = termCount(), .firstName = name, .shade = shade});
    return termCount() - 1;
}

void Vocabulary::merge(int term, int into, int answerCount) {
    handOver(terms, term, into);
    terms[into].answersBeforeMerge = answerCount;
}

void Vocabulary::remove(int term) {
    handOver(terms, term, noTerm);
}

void Vocabulary::imply(int term, int implied) {
    const int group = terms[implied].group;
    std::erase_if(terms[term].implies,
                  [&](int old) { return old == implied || (terms[old].group == group && groups[group].exclusive); });
    terms[term].implies.push_back(implied);
}

Vocabulary Vocabulary::revertedTo(Vocabulary earlier) const {
    for (int group = countOf(earlier.groups); group < countOf(groups); ++group)
        earlier.groups.emplace_back(groups[group]).deleted = true;
    for (int term = earlier.termCount(); term < termCount(); ++term)
        earlier.terms.emplace_back(terms[term]).successor = noTerm;
    return earlier;
}

Vocabulary Vocabulary::afterEveryMerge() const {
    Vocabulary later = *this;
    for (Term& term : later.terms)
        term.answersBeforeMerge = 0;
    return later;
}

void Vocabulary::requireInUse(int term) const {
    if (!isInUse(term))
        throw Error("the term '", terms[term].name, "' is no longer in use");
}

std::vector<int> Vocabulary::termsInUse() const {
    std::vector<int> inUse;
    for (int term = 0; term < termCount(); ++term)
        if (isInUse(term))
            inUse.push_back(term);
    return inUse;
}

std::vector<int> Vocabulary::termsOf(int group) const {
    std::vector<int> members = termsInUse();
    std::erase_if(members, [&](int term) { return terms[term].group != group; });
    return members;
}

std::vector<std::pair<int, Pin>> Vocabulary::pins() const {
    std::vector<std::pair<int, Pin>> found;
    for (const int term : termsInUse())
        if (const std::optional<Pin>& pin = terms[term].pin)
            found.emplace_back(term, *pin);
    return found;
}

} // namespace fuzzyscope
