#pragma once

#include "core/data/data_source.h"
#include "core/workflow/adviser.h"
#include "core/workflow/origin_edits.h"
#include "core/workflow/project.h"
#include "core/workflow/regression/regression_project.h"

#include <variant>

namespace fuzzyscope {

struct Opening {
    std::filesystem::path path;
    /// What to make the project from, if there is none at `path`.
    std::optional<DataSource> source;
    std::vector<std::filesystem::path> moreLabels;
    std::optional<TrainRequest> firstRun;
    /// The same for a regression project.
    std::function<Study()> study;
    std::optional<RegressionRequest> firstFit;
};

/// Keeps the open project on worker threads. Every call returns at once; results and failures come in the snapshot.
/// Destroying it stops a run, and saves what was learnt and every answer.
class Workbench {
public:
    /// `changed` is called on any thread, and not again until snapshot() has been read.
    explicit Workbench(std::function<void()> changed);
    ~Workbench();
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    Snapshot snapshot() { return m_board.take(); }

    /// If this fails, the project that was open stays open.
    void open(const Opening& opening);
    void close();
    void useRun(std::int64_t id);

    /// It lands at once, also during a run, and no closing or cancelling drops it.
    void changeLabels(const ProjectState& project, const std::variant<LabelEdit, TimeTravel>& change);
    void askForAdvice() { m_adviser.update(true); }
    /// Takes in what other processes have done to the labels or the samples.
    void reread(const ProjectState& project);
    /// Opens the project again once it is changed.
    void changeOrigin(const OriginEdit& edit);

    /// Writes files, and returns what to tell the user.
    using Export = std::function<std::string(const ProjectState&, const Job&)>;
    /// Runs it on the project as it is once the answers given so far have landed.
    void exportWith(const ProjectState& project, const Export& write);
    void cancelExport() { m_exporter.stopRunning(); }
    /// Whether a change of the labels starts a background run.
    void setFollowing(bool follows) { m_follows = follows; }

    void train(const TrainRequest& request);
    void train(const RegressionRequest& request);
    void compare(const RegressionRequest& request, int seeds);
    /// Predicts the rows of `data`, or if that is empty the project's own, into a CSV file.
    void predictRows(const std::filesystem::path& data, const std::filesystem::path& file);
    void setPaused(bool paused);
    void setKnobs(const Knobs& knobs) { m_knobs.put(knobs); }
    void stop();

private:
    void post(Activity activity, Worker::Job job);
    void cancelAll();
    void reopenIfOutdated();
    void endFollowing();
    void resetControls();
    Run runTraining(const TrainRequest& request, const std::stop_token& stop);
    void openRegression(const Opening& opening, const std::stop_token& stop);
    void runFit(const RegressionRequest& request, const std::stop_token& stop);
    RegressionHooks regressionHooks(const std::stop_token& stop);
    void showProgress(const Progress& progress);
    void waitWhilePaused(const std::stop_token& stop);
    void settle(const Hardware& hardware, const std::stop_token& stop);
    void settleLater(const Hardware& hardware, bool afterRun);
    void followLater();
    /// Runs `act` on the scribe, and shows the labelling that it returns.
    void postToScribe(const ProjectState& project,
                      std::function<LabelChange(Database&, const SharedLabelling& known)> act);

    Noticeboard m_board;
    /// What the user has set since the run began.
    Mailbox<std::optional<Knobs>> m_knobs;
    std::atomic<bool> m_follows = true;
    /// Whether the labels have changed since a run last read them.
    std::atomic<bool> m_hasNews = false;

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    bool m_paused = false;

    /// Touched only by the trainer. At most one is there.
    std::unique_ptr<Project> m_project;
    std::unique_ptr<RegressionProject> m_regression;
    Adviser m_adviser;
    Worker m_trainer;
    /// Writes the answers, over a connection of its own.
    Worker m_scribe;
    /// An export may have to wait for the survey, and no answer must wait with it.
    Worker m_exporter;
};

} // namespace fuzzyscope
