#pragma once

#include "core/data/samples.h"
#include "core/workflow/mailbox.h"
#include "core/workflow/project.h"
#include "core/workflow/worker.h"

#include <atomic>

namespace fuzzyscope {

enum class Activity { Idle, Loading, Training, Paused, Settling };

struct Notice {
    std::string text;
    /// Tells one notice from the next when both say the same.
    int serial = 0;
};

/// All that the window shows. Its parts belong together, so no result can meet the wrong project or labels.
struct Snapshot {
    std::optional<ProjectState> project;
    Activity activity = Activity::Idle;
    Progress progress;
    Notice news;
    Notice failure;
};

struct Opening {
    std::filesystem::path path;
    /// What to make the project from, if there is none at `path`.
    std::optional<DataSource> source;
    std::vector<std::filesystem::path> moreLabels;
    std::optional<TrainRequest> firstRun;
};

/// Keeps the open project on a worker thread. Every call returns at once; results and failures come in the snapshot.
/// Destroying it stops a run and saves what was learnt.
class Workbench {
public:
    /// `changed` is called on any thread, and not again until snapshot() has been read.
    explicit Workbench(std::function<void()> changed);
    ~Workbench();
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    Snapshot snapshot();

    /// If this fails, the project that was open stays open.
    void open(const Opening& opening);
    void close();
    /// The labels land at once, also during a run, and no closing or cancelling drops them.
    void importLabels(const std::filesystem::path& project, const std::filesystem::path& file);
    void useRun(std::int64_t id);

    void train(const TrainRequest& request);
    void setPaused(bool paused);
    void setKnobs(const Knobs& knobs) { m_knobs.put(knobs); }
    void stop();

private:
    void post(Activity activity, Worker::Job job);
    void publish(const std::function<void(Snapshot&)>& change);
    void tell(Notice Snapshot::*notice, const std::string& text);
    void attempt(const std::function<void()>& act);
    void takeInLabels();
    void cancelAll();
    void resetControls();
    void runTraining(const TrainRequest& request, const std::stop_token& stop);
    void waitWhilePaused(const std::stop_token& stop);
    void settleLater(const Hardware& hardware, bool afterRun);

    std::function<void()> m_changed;
    std::atomic<bool> m_unread = false;
    Mailbox<Snapshot> m_snapshot;
    /// What the user has set since the run began.
    Mailbox<std::optional<Knobs>> m_knobs;
    /// Guards the two things that a paused run wakes for.
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    bool m_paused = false;
    /// Pairs of a project and a label file.
    std::vector<std::pair<std::filesystem::path, std::filesystem::path>> m_labelFiles;
    /// Touched only by the worker.
    std::unique_ptr<Project> m_project;
    Worker m_worker;
};

} // namespace fuzzyscope
