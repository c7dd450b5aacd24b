#include "core/workflow/advice.h"

#include "core/fuzzy/term_reader.h"

namespace fuzzyscope {

namespace {

/// A model that has missed a class, or many answers, disagrees with the labels for no other reason than that.
bool modelIsRecent(const ProjectState& project) {
    const Run* run = project.currentRun();
    if (run == nullptr || !project.model || run->options.knobs.gamma == 0)
        return false;
    const Vocabulary& vocabulary = project.labelling->vocabulary;
    const TermReader reader(vocabulary, project.model->map.terms);
    return run->labelled >= 0.7 * project.labelling->labels.labelledCount() &&
           std::ranges::all_of(vocabulary.classes(), [&](int term) { return reader.knows(term); });
}

} // namespace

Job surveyJob(const std::stop_token& stop, const OnProgress& progressed) {
    Job job{defaultThreads() + 1, stop};
    if (progressed)
        job.progressed = [progressed](double fraction) {
            progressed({.fraction = fraction, .chore = "Finding which samples look alike"});
        };
    return job;
}

Spreading spreadLabels(const ProjectState& project, const Job& job) {
    const std::shared_ptr<const Neighbourhood> near = project.neighbourhood->get(job);
    return {project.labelling, near, spreadAnswers(*near, project.labelling->vocabulary, project.labelling->labels)};
}

Spread spreadClasses(const ProjectState& project, const Job& job) {
    const Labels& labels = project.labelling->labels;
    if (labels.classlessCount() == 0 || labels.labelledCount() == 0)
        return {std::vector<Guess>(labels.classOf.size())};
    return spreadLabels(project, job).spread;
}

Questions chooseQuestions(const ProjectState& project, const Spreading& spreading, int hintCount) {
    const Labels& labels = spreading.labelling->labels;
    const std::vector<int> predictions = modelIsRecent(project) ? project.predictions() : std::vector<int>();
    return {spreading.labelling->journal.revision,
            chooseHints(*spreading.near, labels, spreading.spread, predictions, hintCount),
            rankDisputes(labels, spreading.spread, predictions)};
}

} // namespace fuzzyscope
