#pragma once

#include "core/labelling/hints.h"
#include "core/workflow/project_state.h"

namespace fuzzyscope {

/// The answers of one revision, spread over the neighbourhood.
struct Spreading {
    SharedLabelling labelling;
    std::shared_ptr<const Neighbourhood> near;
    Spread spread;
};

/// What to ask next.
struct Questions {
    std::int64_t revision = 0;
    std::vector<Hint> hints;
    /// Every given class that is not confirmed, the most disputed first.
    std::vector<Dispute> disputes;
};

/// Surveying the images is short and has the user waiting, so it takes the core that training leaves free too.
Job surveyJob(const std::stop_token& stop = {}, const OnProgress& progressed = {});
Spreading spreadLabels(const ProjectState& project, const Job& job);
/// For the classes alone. Where there is nothing to guess, or nothing to guess from, it takes no survey.
Spread spreadClasses(const ProjectState& project, const Job& job);
Questions chooseQuestions(const ProjectState& project, const Spreading& spreading, int hintCount);

} // namespace fuzzyscope
