#include "core/workflow/adviser.h"

#include <utility>

namespace fuzzyscope {

void Adviser::update(bool asked) {
    if (asked)
        m_asked = true;
    m_worker.dropWaiting();
    m_worker.post([this](const std::stop_token& stop) { m_board.attempt([&] { advise(stop); }); });
}

void Adviser::advise(const std::stop_token& stop) {
    const Snapshot seen = m_board.peek();
    if (!seen.project)
        return;
    const ProjectState& project = *seen.project;
    if (!m_asked.exchange(false) && !seen.advice.spreading && project.labelling->labels.classlessCount() == 0)
        return;
    const auto share = [&](auto Advice::*part, const auto& value) {
        m_board.publish([&](Snapshot& snapshot) {
            if (snapshot.shows(project))
                snapshot.advice.*part = value;
        });
    };
    const auto isOvertaken = [&] { return m_worker.hasWaiting() || stop.stop_requested(); };

    std::shared_ptr<const Spreading> spreading = seen.advice.spreading;
    if (!spreading || spreading->labelling != project.labelling) {
        spreading = std::make_shared<Spreading>(spreadLabels(
            project, surveyJob(stop, [&](const Progress& progress) { share(&Advice::surveyed, progress.fraction); })));
        share(&Advice::spreading, spreading);
    }
    if (isOvertaken())
        return;
    share(&Advice::questions, std::make_shared<Questions>(chooseQuestions(project, *spreading, hintsPerRound)));

    if (std::exchange(m_scored, project.samples).lock() != project.samples)
        m_scorekeeper = {};
    if (std::optional<Scorecard> card = m_scorekeeper.score(project, *spreading, isOvertaken))
        share(&Advice::scorecard, std::make_shared<Scorecard>(std::move(*card)));
}

} // namespace fuzzyscope
