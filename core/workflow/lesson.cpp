#include "core/workflow/lesson.h"

#include "core/labelling/spreading.h"
#include "core/learning/batches.h"

namespace fuzzyscope {

namespace {

/// Something is answered, and over a twentieth has no class.
bool leavesRoomForGuesses(const Labels& labels) {
    return 20 * labels.classlessCount() > std::ssize(labels.classOf) && labels.labelledCount() > 0;
}

} // namespace

Lesson::Lesson(const ProjectState& project, const TrainOptions& options, const Job& job)
    : labelling(project.labelling) {
    const Labels& given = labelling->labels;
    if (!options.spread || options.knobs.gamma == 0 || !leavesRoomForGuesses(given))
        return;
    // Held-out answers score the run, so they must not reach it through their neighbours.
    Labels heard = given;
    for (const int sample : splitSamples(given, true, project.samples->additions).heldOut) {
        std::ranges::fill(heard.target.row(sample), 0);
        std::ranges::fill(heard.mask.row(sample), 0);
    }
    const Spread spread = spreadAnswers(*project.neighbourhood->get(job), labelling->vocabulary, heard);
    withGuesses = fuzzyscope::withGuesses(labelling->vocabulary, given, spread);
}

double Lesson::newsFor(std::span<const int> predictions) const {
    const std::vector<int> classes = labelling->vocabulary.classes();
    int taughtCount = 0;
    int missed = 0;
    for (int sample = 0; sample < countOf(predictions); ++sample) {
        const auto own = std::ranges::find_if(classes, [&](int term) { return taught().target(sample, term) > 0.5F; });
        taughtCount += own == classes.end() ? 0 : 1;
        missed += own == classes.end() || *own == predictions[sample] ? 0 : 1;
    }
    return static_cast<double>(missed) / std::max(taughtCount, 1);
}

} // namespace fuzzyscope
