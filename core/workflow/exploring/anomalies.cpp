#include "core/workflow/exploring/anomalies.h"

#include "core/base/ranks.h"
#include "core/workflow/label_edits.h"
#include "core/workflow/prediction.h"
#include "core/workflow/term_edits.h"

namespace fuzzyscope {
namespace {

/// How many samples the project had when its model was last trained. The replay follows some of every addition.
int trainedCountOf(const ProjectState& project) {
    const Replay& replay = project.model->replay;
    const std::vector<int>& additions = project.samples->additions;
    if (replay.frameCount() == 0 || replay.frame(replay.frameCount() - 1).samples.empty())
        return project.samples->count();
    const auto later = std::ranges::upper_bound(additions, replay.frame(replay.frameCount() - 1).samples.back());
    return later == additions.end() ? project.samples->count() : *later;
}

} // namespace

NoveltyGauge noveltyGaugeOf(const ProjectState& project, const Predictor& predictor) {
    constexpr int plenty = 500;
    const TermReader terms(project.labelling->vocabulary, project.model->map.terms);
    const std::vector<int>& classOf = project.labelling->labels.classOf;
    const int trained = trainedCountOf(project);
    std::vector<int> known;
    for (int sample = 0; sample < trained; ++sample)
        if (classOf[sample] != noTerm && terms.knows(classOf[sample]))
            known.push_back(sample);
    const bool goesByLabels = countOf(known) >= std::min(plenty, trained / 2 + 1);
    std::vector<int> familiar = scatteredAmong(goesByLabels ? countOf(known) : trained, NoveltyGauge::mostFamiliar);
    for (int& sample : familiar)
        sample = goesByLabels ? known[sample] : sample;
    return {predictor, project.samples->inputsAt(familiar)};
}

Strangeness measureStrangeness(const ProjectState& project, const Job& job) {
    requireModel(project);
    const SampleSet& samples = *project.samples;
    const NoveltyGauge gauge = noveltyGaugeOf(project, Predictor(project.model->checkpoint));
    Strangeness all{std::vector<float>(samples.count()), std::vector<float>(samples.count())};
    job.shareReporting(samples.count(), inferenceBatch, [&](int first, int count) {
        const Assessment batch = Predictor(project.model->checkpoint).assess(samples, first, count);
        std::ranges::copy(gauge.scoresOf(batch), all.novelty.begin() + first);
        std::ranges::copy(batch.reconstruction, all.reconstruction.begin() + first);
    });
    return all;
}

std::vector<int> novelClusterOf(int seed, const ProjectState& project, const Strangeness& strangeness, const Job& job) {
    const std::vector<int>& classOf = project.labelling->labels.classOf;
    std::vector<bool> hasClass(classOf.size());
    for (std::size_t sample = 0; sample < classOf.size(); ++sample)
        hasClass[sample] = classOf[sample] != noTerm;
    return novelCluster(seed, strangeness.novelty, project.neighbourhood->get(job)->graph, hasClass);
}

LabelEdit adoptAsClass(const std::string& name, const std::vector<int>& samples) {
    return [=](Draft& draft) {
        addTerm(name, 0)(draft);
        std::vector<Answer> answers(samples.size());
        std::ranges::transform(samples, answers.begin(), [](int sample) { return Answer{sample}; });
        return giveAnswersNaming(name, std::move(answers))(draft) + " That is a new class.";
    };
}

} // namespace fuzzyscope
