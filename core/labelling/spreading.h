#pragma once

#include "core/labelling/group_scores.h"

namespace fuzzyscope {

/// A spread label. It is never stored as an answer.
struct Guess {
    int term = noTerm;
    /// The runner-up, if it has any support.
    int rival = noTerm;
    /// From 0, level with the runner-up, to 1.
    float confidence = 0;
};

/// A given class that the other answers speak against.
struct Dispute {
    int sample = 0;
    int rival = noTerm;
    /// From about -1, for full support, to 1.
    float strength = 0;

    bool isSerious() const { return strength > 0.5F; }
};

/// What the answers say about the samples that have none.
struct Spread {
    /// For each sample. One with a given class has no guess, nor has one that no answer reaches.
    std::vector<Guess> classes;
    /// Guesses at the terms of other groups, apart from those that a class implies.
    std::vector<Answer> others;
    /// One for each sample with a yes to a class, the strongest first.
    std::vector<Dispute> disputes;
    GroupScores cells;

    /// The given class, or else the guess.
    std::vector<int> bestClasses(const Labels& given) const;
};

Spread spreadAnswers(const Neighbourhood& near, const Vocabulary& vocabulary, const Labels& labels);

/// The given labels, with the guesses that are sure enough to learn from filled in. `classOf` stays as given.
Labels withGuesses(const Vocabulary& vocabulary, const Labels& given, const Spread& spread);

} // namespace fuzzyscope
