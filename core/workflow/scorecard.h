#pragma once

#include "core/labelling/audit.h"
#include "core/workflow/advice.h"

namespace fuzzyscope {

/// How good one class for each sample is.
struct Accuracy {
    /// Its total is 0 without an audit.
    Estimate audit;
    /// Against the hidden labels of a practice project.
    std::optional<double> truth;

    std::string text() const;
};

struct Round {
    int answered = 0;
    /// The share of the samples whose given or spread class the round changed.
    double changed = 0;
    Accuracy spread;
};

enum class Verdict { GoOn, TryBest, Stop };

template <>
struct Names<Verdict> {
    static constexpr std::array list{"go-on", "try-best", "stop"};
};

/// How the labelling is going.
struct Scorecard {
    /// The last is the present state, which may be in the middle of a round.
    std::vector<Round> rounds;
    /// Empty without a model that has classes.
    std::optional<Accuracy> model;
    Verdict verdict = Verdict::GoOn;
    /// The verdict with its reason.
    std::string advice;
};

/// Replays a project's answers round by round, so one audit scores every round that came before it.
class Scorekeeper {
public:
    /// Empty if `givesWay` says so between two rounds. The rounds that were replayed are remembered.
    std::optional<Scorecard> score(const ProjectState& project, const Spreading& now,
                                   const std::function<bool()>& givesWay = {});

private:
    /// What each term had become when the rounds were replayed.
    std::vector<int> m_successors;
    /// Each sample's class at the end of a step.
    std::map<std::int64_t, std::vector<int>> m_classesAfter;
};

} // namespace fuzzyscope
