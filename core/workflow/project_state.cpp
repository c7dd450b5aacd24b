#include "core/workflow/project_state.h"

#include "core/fuzzy/term_reader.h"

#include <iomanip>

namespace fuzzyscope {

const Run* ProjectState::findRun(std::int64_t id) const {
    const auto found = std::ranges::find(runs, id, &Run::id);
    return found == runs.end() ? nullptr : &*found;
}

std::string ProjectState::summary() const {
    return concat(counted(samples->count(), "sample"), " of ", samples->shapeText(), ", ",
                  labelling->labels.labelledCount(), " labelled",
                  testCount > 0 ? concat(", and ", testCount, " test samples") : "");
}

std::vector<int> ProjectState::predictions() const {
    return model ? TermReader(labelling->vocabulary, model->map.terms).winners(model->map.positions, allCores())
                 : std::vector<int>();
}

TrainRequest requestAfter(const Run* run) {
    return run == nullptr || run->outcome == Outcome::Diverged ? TrainRequest()
                                                               : requestLike(run->options, run->guessed > 0);
}

} // namespace fuzzyscope
