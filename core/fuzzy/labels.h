#pragma once

#include "core/base/matrix.h"
#include "core/base/names.h"
#include "core/fuzzy/vocabulary.h"

#include <array>
#include <map>

namespace fuzzyscope {

enum class AnswerKind {
    Yes,    ///< The term is 1, its siblings in an exclusive group are 0, and what it implies is filled in.
    Degree, ///< The term has `value`, and nothing else is said. 0 is "not this class".
    Skip,   ///< Do not ask about the sample again. After an answer, it says that the answer is meant.
    Clear,  ///< Forget the sample's earlier answers.
    Audit,  ///< The sample's class, or noTerm for "cannot tell". It scores the model, and is no part of the label.
};

template <>
struct Names<AnswerKind> {
    static constexpr std::array list{"yes", "degree", "skip", "clear", "audit"};
};

struct Answer {
    int sample = 0;
    AnswerKind kind = AnswerKind::Yes;
    int term = noTerm;
    float value = 1;

    bool operator==(const Answer&) const = default;
};

/// A target and a mask over the terms for every sample.
struct Labels {
    Matrix target;
    Matrix mask;
    /// Each sample's given class: the term of the first group whose target is above one half, or noTerm.
    std::vector<int> classOf;
    std::vector<bool> skipped;
    /// The audit's answer for each sample that has one.
    std::map<int, int> audited;

    bool isLabelled(int sample) const;
    /// Whether the sample may still be asked about.
    bool isOpen(int sample) const { return !skipped[sample] && !isLabelled(sample) && !audited.contains(sample); }
    int labelledCount() const;
    int classlessCount() const { return static_cast<int>(std::ranges::count(classOf, noTerm)); }
    /// Which of an exclusive group's `terms` is 1 while all are known, as its place among them.
    std::optional<int> decidedAmong(std::span<const int> terms, int sample) const;
    /// For each term, the samples whose target is above one half.
    std::vector<int> memberCounts() const;
};

/// Plays answers in their order. They add up, and where two contradict each other the later one stands.
Labels resolveAnswers(const Vocabulary& vocabulary, int sampleCount, std::span<const Answer> answers);

/// Fills what `given` leaves unknown from `guessed`. Where the two disagree in a group, none of the guess is taken.
Labels filledIn(const Vocabulary& vocabulary, const Labels& given, const Labels& guessed);

} // namespace fuzzyscope
