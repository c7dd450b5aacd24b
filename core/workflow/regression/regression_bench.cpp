#include "core/base/job.h"
#include "core/workflow/output_file.h"
#include "core/workflow/regression/new_regression.h"
#include "core/workflow/regression/table_prediction.h"
#include "core/workflow/workbench.h"

namespace fuzzyscope {

// The workbench's part in a regression project.

void Workbench::openRegression(const Opening& opening, const std::stop_token& stop) {
    if (!opening.moreLabels.empty())
        throw Error(opening.path.string(), " is a regression project, which takes no labels");
    if (opening.study && !exists(opening.path))
        createRegressionProject(opening.path, opening.study());
    m_regression = std::make_unique<RegressionProject>(opening.path);
    m_project.reset();
    if (!opening.firstFit)
        return;
    m_board.publish([&](Snapshot& snapshot) {
        snapshot.setProject(std::nullopt);
        snapshot.regression = m_regression->state();
        snapshot.activity = Activity::Training;
    });
    runFit(*opening.firstFit, stop);
}

RegressionHooks Workbench::regressionHooks(const std::stop_token& stop) {
    const auto watched = [this](std::shared_ptr<const FittedModel> model) {
        m_board.publish([&](Snapshot& snapshot) { snapshot.regression->model = std::move(model); });
    };
    return {[this](const Progress& progress) { showProgress(progress); }, watched,
            [this, stop] { waitWhilePaused(stop); }};
}

void Workbench::runFit(const RegressionRequest& request, const std::stop_token& stop) {
    const FitRun run = m_regression->train(request, stop, regressionHooks(stop));
    m_board.tell(run.outcome == Outcome::Diverged ? &Snapshot::failure : &Snapshot::news,
                 describeOutcome(run, *m_regression->state().study));
}

void Workbench::train(const RegressionRequest& request) {
    resetControls();
    post(Activity::Training, [this, request](const std::stop_token& stop) {
        if (m_regression)
            runFit(request, stop);
    });
}

void Workbench::compare(const RegressionRequest& request, int seeds) {
    resetControls();
    post(Activity::Training, [this, request, seeds](const std::stop_token& stop) {
        if (m_regression)
            m_board.tell(&Snapshot::news, m_regression->compare(request, seeds, stop, regressionHooks(stop))
                                              ? "The comparison is done."
                                              : "The comparison was stopped.");
    });
}

void Workbench::predictRows(const std::filesystem::path& data, const std::filesystem::path& file) {
    post(Activity::Settling, [this, data, file](const std::stop_token& stop) {
        if (!m_regression)
            return;
        const auto report = progressOfChore("Predicting", [this](const Progress& progress) { showProgress(progress); });
        std::vector<std::string> notes;
        saveText(file, {m_regression->state().path, data}, [&](std::ostream& out) {
            notes = writeTablePredictions(m_regression->state(),
                                          {.data = data.string(), .hardware = {Device::Cpu, allCores()}}, out,
                                          [&](double share) {
                                              if (stop.stop_requested())
                                                  throw Cancelled();
                                              report(share);
                                          });
        });
        m_board.tell(&Snapshot::news, "Saved " + file.string());
        std::string all;
        for (const std::string& note : notes)
            all += '\n' + note;
        if (!notes.empty())
            m_board.tell(&Snapshot::caution, "The predictions are saved. Some cells needed care:" + all);
    });
}

} // namespace fuzzyscope
