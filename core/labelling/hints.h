#pragma once

#include "core/base/names.h"
#include "core/labelling/spreading.h"

namespace fuzzyscope {

enum class Reason {
    Typical,     ///< Of a region that no answer has reached.
    Doubtful,    ///< Between two classes.
    LikelyError, ///< The model that was trained last disagrees with the spread label.
    Disputed,    ///< A given label that the other answers speak against.
    Novel,       ///< Unlike anything that has an answer.
};

template <>
struct Names<Reason> {
    static constexpr std::array list{"typical", "doubtful", "likely-error", "disputed", "novel"};
};

struct Hint {
    int sample = 0;
    Reason reason = Reason::Typical;
    int suggestion = noTerm;
    /// The other class that is in question, if there is one.
    int rival = noTerm;
};

/// The open samples whose answers would teach the most, each allowing for those before it. `predictions` is the
/// model's class for each sample, or empty.
std::vector<Hint> chooseHints(const Neighbourhood& near, const Labels& labels, const Spread& spread,
                              std::span<const int> predictions, int count);

/// The given classes that are most likely wrong, the worst first, without those that the user has confirmed. A model
/// that disagrees with one makes it worse.
std::vector<Dispute> rankDisputes(const Labels& labels, const Spread& spread, std::span<const int> predictions);

} // namespace fuzzyscope
