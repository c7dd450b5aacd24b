#pragma once

#include "core/fuzzy/geometry.h"

#include <optional>
#include <string>
#include <vector>

namespace fuzzyscope {

inline constexpr int noTerm = -1;

struct Group {
    std::string name;
    /// A sample belongs to one term of an exclusive group. The terms of other groups are independent tags.
    bool exclusive = true;
    bool deleted = false;

    bool operator==(const Group&) const = default;
};

struct Term {
    std::string name;
    int group = 0;
    /// Terms of other groups that hold whenever this one does, as 8 implies a closed loop.
    std::vector<int> implies;
    /// The term itself while it is in use, or the one that it was merged into, or noTerm once it is deleted.
    int successor = noTerm;
    /// The name that it was made with, under which a test set still knows it.
    std::string firstName;
    /// Which of the standard colours it has, unless the user chose one as 0xRRGGBB.
    int shade = 0;
    std::optional<int> colour;
    /// How many answers there were when it last took in another term. A "no" among those was about less than the
    /// term now means.
    int answersBeforeMerge = 0;
    std::optional<Pin> pin;

    bool operator==(const Term&) const = default;
};

/// What can be said about a sample. The terms of the first group are the classes. A term keeps its number for ever,
/// even when it is merged or deleted, so answers and models never need rewriting and every edit can be undone.
struct Vocabulary {
    std::vector<Group> groups;
    std::vector<Term> terms;

    int addGroup(std::string name, bool exclusive);
    int addTerm(const std::string& name, int group);
    void merge(int term, int into, int answerCount);
    void remove(int term);
    /// Replaces what the term implied in the same exclusive group.
    void imply(int term, int implied);
    /// `earlier`, with all that has been added since as deleted.
    Vocabulary revertedTo(Vocabulary earlier) const;
    /// For playing answers that are newer than every merge, apart from those that came before them.
    Vocabulary afterEveryMerge() const;

    /// Counts merged and deleted terms too.
    int termCount() const { return static_cast<int>(terms.size()); }
    int successorOf(int term) const { return term == noTerm ? noTerm : terms[term].successor; }
    bool isInUse(int term) const { return terms[term].successor == term; }
    /// Throws if the term is merged or deleted, which another window or command may have done meanwhile.
    void requireInUse(int term) const;
    // These list only terms that are in use.
    std::vector<int> termsInUse() const;
    std::vector<int> termsOf(int group) const;
    std::vector<int> classes() const { return termsOf(0); }
    std::vector<std::pair<int, Pin>> pins() const;

    bool operator==(const Vocabulary&) const = default;
};

} // namespace fuzzyscope
