#pragma once

#include <string>
#include <vector>

namespace fuzzyscope {

inline constexpr int noTerm = -1;

struct Group {
    std::string name;
    /// A sample belongs to one term of an exclusive group. The terms of other groups are independent tags.
    bool exclusive = true;

    bool operator==(const Group&) const = default;
};

struct Term {
    std::string name;
    int group = 0;
    /// Terms of other groups that hold whenever this one does, as 8 implies a closed loop.
    std::vector<int> implies;

    bool operator==(const Term&) const = default;
};

/// What can be said about a sample. The terms of the first group are the classes.
struct Vocabulary {
    std::vector<Group> groups;
    std::vector<Term> terms;

    int addGroup(std::string name, bool exclusive);
    int addTerm(std::string name, int group);
    int termCount() const { return static_cast<int>(terms.size()); }
    std::vector<int> termsOf(int group) const;
    std::vector<int> classes() const { return termsOf(0); }
    bool operator==(const Vocabulary&) const = default;
};

} // namespace fuzzyscope
