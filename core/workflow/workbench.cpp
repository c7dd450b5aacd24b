#include "core/workflow/workbench.h"

#include "core/project/project_file.h"
#include "core/workflow/importing.h"
#include "core/workflow/label_edits.h"

namespace fuzzyscope {

Workbench::Workbench(std::function<void()> changed) : m_board(std::move(changed)), m_adviser(m_board) {}

Workbench::~Workbench() {
    m_follows = false;
    cancelAll();
    m_scribe.drain();
    m_exporter.drain();
    m_trainer.shutDown();
}

void Workbench::post(Activity activity, Worker::Job job) {
    m_board.publish([&](Snapshot& snapshot) {
        if (snapshot.activity == Activity::Idle)
            snapshot.activity = activity;
    });
    m_trainer.post([this, activity, job = std::move(job)](const std::stop_token& stop) {
        m_board.publish([&](Snapshot& snapshot) {
            snapshot.activity = activity;
            snapshot.progress = {};
        });
        m_board.attempt([&] { job(stop); });
        const bool idle = !m_trainer.hasWaiting();
        m_board.publish([&](Snapshot& snapshot) {
            snapshot.setProject(m_project ? std::optional(m_project->state()) : std::nullopt);
            snapshot.regression = m_regression ? std::optional(m_regression->state()) : std::nullopt;
            snapshot.activity = idle ? Activity::Idle : activity;
        });
        m_adviser.update();
    });
}

void Workbench::open(const Opening& opening) {
    cancelAll();
    resetControls();
    post(Activity::Loading, [this, opening](const std::stop_token& stop) {
        m_scribe.drain();
        m_hasNews = false;
        if (opening.source && !exists(opening.path))
            createProject(opening.path, *opening.source, readingJob(stop));
        if (opening.study || kindOfProject(opening.path) == ProjectKind::Regression)
            return openRegression(opening, stop);
        m_project = std::make_unique<Project>(opening.path);
        m_regression.reset();
        for (const std::filesystem::path& file : opening.moreLabels)
            m_board.tell(&Snapshot::news, m_project->changeLabels(importLabels(file)));
        if (!opening.firstRun)
            return;
        m_board.publish([&](Snapshot& snapshot) {
            snapshot.setProject(m_project->state());
            snapshot.regression.reset();
            snapshot.activity = opening.firstRun->background ? Activity::Following : Activity::Training;
        });
        m_adviser.update();
        runTraining(*opening.firstRun, stop);
    });
    settleLater(opening.firstRun.value_or(TrainRequest{}).hardware(),
                opening.firstRun && !opening.firstRun->background);
}

void Workbench::close() {
    cancelAll();
    post(Activity::Loading, [this](const std::stop_token&) {
        m_project.reset();
        m_regression.reset();
    });
}

void Workbench::cancelAll() {
    m_hasNews = false;
    m_trainer.dropWaiting();
    m_trainer.stopRunning();
    m_adviser.cancel();
}

void Workbench::endFollowing() {
    m_hasNews = false;
    if (m_board.peek().activity == Activity::Following)
        m_trainer.stopRunning();
}

void Workbench::resetControls() {
    setPaused(false);
    m_knobs.put({});
}

void Workbench::changeLabels(const ProjectState& project, const std::variant<LabelEdit, TimeTravel>& change) {
    postToScribe(project, [change](Database& database, const SharedLabelling& known) {
        return std::visit([&](const auto& wish) { return fuzzyscope::changeLabels(database, known, wish); }, change);
    });
}

void Workbench::reread(const ProjectState& project) {
    postToScribe(project,
                 [this, revision = project.origin->revision](Database& database, const SharedLabelling& known) {
                     LabelChange change{known, {}, false};
                     database.read([&] {
                         if (readOriginRevision(database) == revision)
                             change.labelling = readLabelling(database, known->catalogue, known);
                         else
                             reopenIfOutdated();
                     });
                     if (change.labelling != known)
                         change.news = "Another program has changed the labels.";
                     return change;
                 });
}

void Workbench::reopenIfOutdated() {
    post(Activity::Loading, [this](const std::stop_token&) {
        if (m_project && m_project->isOutdated())
            m_project = std::make_unique<Project>(m_project->state().path);
    });
    settleLater(TrainRequest().hardware(), false);
}

void Workbench::changeOrigin(const OriginEdit& edit) {
    endFollowing();
    post(Activity::Loading, [this, edit](const std::stop_token&) {
        if (!m_project)
            return;
        const std::string news = fuzzyscope::changeOrigin(m_project->state(), edit);
        m_adviser.cancel();
        m_project = std::make_unique<Project>(m_project->state().path);
        m_board.publish([&](Snapshot& snapshot) { snapshot.setProject(m_project->state()); });
        m_board.tell(&Snapshot::news, news);
    });
    settleLater(TrainRequest().hardware(), false);
}

void Workbench::postToScribe(const ProjectState& project,
                             std::function<LabelChange(Database&, const SharedLabelling&)> act) {
    m_scribe.post([this, project, act = std::move(act)](const std::stop_token&) {
        m_board.attempt([&] {
            const Snapshot seen = m_board.peek();
            const SharedLabelling known = seen.shows(project) ? seen.project->labelling : project.labelling;
            Database database = openProjectFile(project.path);
            const LabelChange result = act(database, known);
            if (result.news.empty())
                return;
            bool isShown = false;
            m_board.publish([&](Snapshot& snapshot) {
                isShown = snapshot.shows(project);
                if (isShown && snapshot.project->labelling->journal.revision < result.labelling->journal.revision)
                    snapshot.project->labelling = result.labelling;
            });
            m_board.tell(&Snapshot::news, result.news);
            m_adviser.update();
            const Labels& labels = result.labelling->labels;
            // Another program is left to do its own training.
            if (isShown && m_follows && result.isOwn &&
                (labels.target != known->labels.target || labels.mask != known->labels.mask ||
                 result.labelling->vocabulary.pins() != known->vocabulary.pins()))
                followLater();
        });
    });
}

void Workbench::exportWith(const ProjectState& project, const Export& write) {
    m_exporter.post([this, project, write](const std::stop_token& stop) {
        const auto show = [this](std::optional<double> fraction) {
            m_board.publish([&](Snapshot& snapshot) { snapshot.exported = fraction; });
        };
        show(0);
        m_board.attempt([&] {
            m_scribe.drain();
            ProjectState latest = project;
            Database database = openProjectFile(project.path);
            database.read(
                [&] { latest.labelling = readLabelling(database, project.labelling->catalogue, project.labelling); });
            m_board.tell(&Snapshot::news, write(latest, readingJob(stop, show)));
        });
        show(std::nullopt);
    });
}

void Workbench::followLater() {
    if (m_hasNews.exchange(true))
        return;
    post(Activity::Following, [this](const std::stop_token& stop) {
        if (!m_hasNews.exchange(false) || !m_follows || !m_project)
            return;
        TrainRequest request = requestAfter(m_project->state().currentRun());
        request.background = true;
        if (request.gamma == 0)
            return;
        setPaused(false);
        constexpr int mostRunsInARow = 3;
        // One short run is not enough for a new class, and the next finds out how much is left to learn.
        for (int run = 0; run < mostRunsInARow && !m_hasNews && !stop.stop_requested(); ++run)
            if (const Run done = runTraining(request, stop);
                done.outcome != Outcome::Finished || done.options.rateFactor < 0.25)
                break;
        if (!m_hasNews)
            settle(request.hardware(), stop);
    });
}

void Workbench::useRun(std::int64_t id) {
    endFollowing();
    post(Activity::Loading, [this, id](const std::stop_token&) {
        if (m_project)
            m_project->useRun(id);
        if (m_regression)
            m_regression->useRun(id);
    });
    settleLater({Device::Cpu, defaultThreads()}, false);
}

void Workbench::train(const TrainRequest& request) {
    endFollowing();
    resetControls();
    post(Activity::Training, [this, request](const std::stop_token& stop) {
        m_scribe.drain();
        m_hasNews = false;
        if (m_project)
            runTraining(request, stop);
    });
    settleLater(request.hardware(), true);
}

Run Workbench::runTraining(const TrainRequest& request, const std::stop_token& stop) {
    Progress progress;
    const auto progressed = [&](const Progress& latest) {
        progress = latest;
        if (latest.epoch == 0)
            showProgress(progress);
    };
    const auto watched = [&](std::shared_ptr<const Model> model) {
        ProjectState state = m_project->state();
        state.model = std::move(model);
        m_board.publish([&](Snapshot& snapshot) {
            snapshot.setProject(state);
            snapshot.progress = progress;
        });
    };
    Run run = m_project->train(request, stop,
                               {.progressed = progressed,
                                .watched = watched,
                                .waitWhilePaused = [&] { waitWhilePaused(stop); },
                                .turnedKnobs = [&] { return m_knobs.read(); }});
    if (run.outcome == Outcome::Diverged || !request.background)
        m_board.tell(run.outcome == Outcome::Diverged ? &Snapshot::failure : &Snapshot::news, describeOutcome(run));
    return run;
}

void Workbench::settle(const Hardware& hardware, const std::stop_token& stop) {
    m_project->settle(hardware, stop, [&](const Progress& progress) { showProgress(progress); });
}

void Workbench::showProgress(const Progress& progress) {
    m_board.publish([&](Snapshot& snapshot) { snapshot.progress = progress; });
}

void Workbench::settleLater(const Hardware& hardware, bool afterRun) {
    post(Activity::Settling, [this, hardware, afterRun](const std::stop_token& stop) {
        if (!m_project || !m_project->state().model || m_project->state().model->settled)
            return;
        settle(hardware, stop);
        if (const Run& run = *m_project->state().currentRun(); afterRun && run.outcome != Outcome::Diverged)
            m_board.tell(&Snapshot::news, describeOutcome(run));
    });
}

void Workbench::setPaused(bool paused) {
    const std::scoped_lock lock(m_mutex);
    m_paused = paused;
    m_wake.notify_all();
}

void Workbench::waitWhilePaused(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    if (!m_paused)
        return;
    m_board.publish([](Snapshot& snapshot) { snapshot.activity = Activity::Paused; });
    m_wake.wait(lock, stop, [&] { return !m_paused; });
    m_board.publish([](Snapshot& snapshot) { snapshot.activity = Activity::Training; });
}

void Workbench::stop() {
    m_trainer.stopRunning();
}

} // namespace fuzzyscope
