#include "core/workflow/project_state.h"

#include "core/fuzzy/term_reader.h"

namespace fuzzyscope {

const Run* ProjectState::findRun(std::int64_t id) const {
    const auto found = std::ranges::find(runs, id, &Run::id);
    return found == runs.end() ? nullptr : &*found;
}

std::string summaryOf(const SampleSet& like, const Labels& labels, int testCount) {
    return concat(counted(countOf(labels.classOf), "sample"), " of ", like.shapeText(), ", ", labels.labelledCount(),
                  " labelled", testCount > 0 ? concat(", and ", testCount, " test samples") : "");
}

std::string ProjectState::summary() const {
    return summaryOf(*samples, labelling->labels, testCount);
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
