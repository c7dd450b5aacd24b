#include "core/workflow/workbench.h"

#include "core/workflow/new_project.h"

namespace fuzzyscope {

Workbench::Workbench(std::function<void()> changed) : m_changed(std::move(changed)) {}

Workbench::~Workbench() {
    m_worker.shutDown();
    takeInLabels();
}

Snapshot Workbench::snapshot() {
    m_unread = false;
    return m_snapshot.read();
}

void Workbench::publish(const std::function<void(Snapshot&)>& change) {
    m_snapshot.update(change);
    if (!m_unread.exchange(true))
        m_changed();
}

void Workbench::tell(Notice Snapshot::*notice, const std::string& text) {
    publish([&](Snapshot& snapshot) { snapshot.*notice = {text, (snapshot.*notice).serial + 1}; });
}

void Workbench::attempt(const std::function<void()>& act) {
    try {
        act();
    } catch (const std::exception& error) {
        tell(&Snapshot::failure, firstLine(error));
    }
}

void Workbench::post(Activity activity, Worker::Job job) {
    publish([&](Snapshot& snapshot) {
        snapshot.activity = snapshot.activity == Activity::Idle ? activity : snapshot.activity;
    });
    m_worker.post([this, activity, job = std::move(job)](const std::stop_token& stop) {
        publish([&](Snapshot& snapshot) {
            snapshot.activity = activity;
            snapshot.progress = {};
        });
        takeInLabels();
        attempt([&] { job(stop); });
        const bool idle = !m_worker.hasWaiting();
        publish([&](Snapshot& snapshot) {
            snapshot.project = m_project ? std::optional(m_project->state()) : std::nullopt;
            snapshot.activity = idle ? Activity::Idle : activity;
        });
    });
}

void Workbench::open(const Opening& opening) {
    cancelAll();
    resetControls();
    post(Activity::Loading, [this, opening](const std::stop_token& stop) {
        if (opening.source && !exists(opening.path))
            createProject(opening.path, *opening.source);
        m_project = std::make_unique<Project>(opening.path);
        for (const std::filesystem::path& file : opening.moreLabels)
            tell(&Snapshot::news, m_project->importLabels(file).text());
        if (!opening.firstRun)
            return;
        publish([&](Snapshot& snapshot) {
            snapshot.project = m_project->state();
            snapshot.activity = Activity::Training;
        });
        runTraining(*opening.firstRun, stop);
    });
    settleLater(opening.firstRun.value_or(TrainRequest{}).hardware(), opening.firstRun.has_value());
}

void Workbench::close() {
    cancelAll();
    post(Activity::Loading, [this](const std::stop_token&) { m_project.reset(); });
}

void Workbench::cancelAll() {
    m_worker.dropWaiting();
    m_worker.stopRunning();
}

void Workbench::resetControls() {
    setPaused(false);
    m_knobs.put({});
}

void Workbench::importLabels(const std::filesystem::path& project, const std::filesystem::path& file) {
    {
        const std::scoped_lock lock(m_mutex);
        m_labelFiles.emplace_back(project, file);
        m_wake.notify_all();
    }
    post(Activity::Loading, [](const std::stop_token&) {}); // Every job takes labels in first.
}

void Workbench::takeInLabels() {
    std::unique_lock lock(m_mutex);
    const auto files = std::exchange(m_labelFiles, {});
    lock.unlock();
    for (const auto& [project, file] : files) {
        attempt([&, &path = project, &labels = file] {
            const bool isOpen = m_project && m_project->state().path == path;
            tell(&Snapshot::news,
                 (isOpen ? m_project->importLabels(labels) : Project(path).importLabels(labels)).text());
            publish([&](Snapshot& snapshot) {
                if (isOpen && snapshot.project && snapshot.project->images == m_project->state().images)
                    snapshot.project->labelling = m_project->state().labelling;
            });
        });
    }
}

void Workbench::useRun(std::int64_t id) {
    post(Activity::Loading, [this, id](const std::stop_token&) {
        if (m_project)
            m_project->useRun(id);
    });
    settleLater({Device::Cpu, defaultThreads()}, false);
}

void Workbench::train(const TrainRequest& request) {
    resetControls();
    post(Activity::Training, [this, request](const std::stop_token& stop) {
        if (m_project)
            runTraining(request, stop);
    });
    settleLater(request.hardware(), true);
}

void Workbench::runTraining(const TrainRequest& request, const std::stop_token& stop) {
    Progress progress;
    const auto watched = [&](std::shared_ptr<const Model> model) {
        ProjectState state = m_project->state();
        state.model = std::move(model);
        publish([&](Snapshot& snapshot) {
            snapshot.project = state;
            snapshot.progress = progress;
        });
    };
    const Run run = m_project->train(request, stop,
                                     {.progressed = [&](const Progress& latest) { progress = latest; },
                                      .watched = watched,
                                      .waitWhilePaused = [&] { waitWhilePaused(stop); },
                                      .turnedKnobs = [&] { return m_knobs.read(); }});
    tell(run.outcome == Outcome::Diverged ? &Snapshot::failure : &Snapshot::news, describeOutcome(run));
}

void Workbench::settleLater(const Hardware& hardware, bool afterRun) {
    post(Activity::Settling, [this, hardware, afterRun](const std::stop_token& stop) {
        if (!m_project || !m_project->state().model || m_project->state().model->settled)
            return;
        m_project->settle(hardware, stop, [&](const Progress& progress) {
            publish([&](Snapshot& snapshot) { snapshot.progress = progress; });
        });
        if (const Run& run = *m_project->state().currentRun(); afterRun && run.outcome != Outcome::Diverged)
            tell(&Snapshot::news, describeOutcome(run));
    });
}

void Workbench::setPaused(bool paused) {
    const std::scoped_lock lock(m_mutex);
    m_paused = paused;
    m_wake.notify_all();
}

void Workbench::waitWhilePaused(const std::stop_token& stop) {
    takeInLabels();
    std::unique_lock lock(m_mutex);
    if (!m_paused)
        return;
    publish([](Snapshot& snapshot) { snapshot.activity = Activity::Paused; });
    while (m_wake.wait(lock, stop, [&] { return !m_paused || !m_labelFiles.empty(); }) && m_paused) {
        lock.unlock();
        takeInLabels();
        lock.lock();
    }
    publish([](Snapshot& snapshot) { snapshot.activity = Activity::Training; });
}

void Workbench::stop() {
    m_worker.stopRunning();
}

} // namespace fuzzyscope
