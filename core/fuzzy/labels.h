#pragma once

#include "core/base/matrix.h"
#include "core/base/names.h"
#include "core/fuzzy/vocabulary.h"

#include <array>

namespace fuzzyscope {

enum class AnswerKind {
    Yes,    ///< The term is 1, its siblings in an exclusive group are 0, and what it implies is filled in.
    Degree, ///< The term has `value`, and nothing else is said. 0 is "not this class".
    Skip,   ///< Do not ask about the sample again.
    Clear,  ///< Forget the sample's earlier answers.
};

template <>
struct Names<AnswerKind> {
    static constexpr std::array list{"yes", "degree", "skip", "clear"};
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

    bool isLabelled(int sample) const;
    int labelledCount() const;
    /// For each term, the samples whose target is above one half.
    std::vector<int> memberCounts() const;
};

/// Plays answers in their order. They add up, and where two contradict each other the later one stands.
Labels resolveAnswers(const Vocabulary& vocabulary, int sampleCount, std::span<const Answer> answers);

} // namespace fuzzyscope
