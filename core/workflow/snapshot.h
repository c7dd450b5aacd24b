#pragma once

#include "core/workflow/mailbox.h"
#include "core/workflow/regression/regression_state.h"
#include "core/workflow/scorecard.h"

#include <atomic>

namespace fuzzyscope {

/// Following is a background run, with the placing after it. Anything else that the user asks for ends it.
enum class Activity { Idle, Loading, Training, Paused, Settling, Following };

/// Whether the user can start something else.
inline bool isFree(Activity activity) {
    return activity == Activity::Idle || activity == Activity::Following;
}

struct Notice {
    std::string text;
    /// Tells one notice from the next when both say the same.
    int serial = 0;
};

/// Each part is null until it is first ready, and then trails the labels by a moment.
struct Advice {
    std::shared_ptr<const Spreading> spreading;
    std::shared_ptr<const Questions> questions;
    std::shared_ptr<const Scorecard> scorecard;
    /// How far the survey of the images has come.
    double surveyed = 0;

    bool operator==(const Advice&) const = default;
};

/// All that the window shows. Its parts belong to one project, and no model has a term that the labelling lacks.
struct Snapshot {
    std::optional<ProjectState> project;
    /// At most one of the two kinds is open.
    std::optional<RegressionState> regression;
    Advice advice;
    Activity activity = Activity::Idle;
    Progress progress;
    /// How far an export has come, while there is one.
    std::optional<double> exported;
    Notice news;
    /// Too long or too weighty for the status bar, though nothing failed.
    Notice caution;
    Notice failure;

    bool shows(const ProjectState& state) const { return project && project->samples == state.samples; }
    /// Labels change on one thread and models on another, so the newer labelling is kept.
    void setProject(std::optional<ProjectState> state);
};

/// Where the worker threads leave the snapshot for the window.
class Noticeboard {
public:
    /// `changed` is called on any thread, and not again until take() has been.
    explicit Noticeboard(std::function<void()> changed) : m_changed(std::move(changed)) {}

    Snapshot take();
    Snapshot peek() const { return m_snapshot.read(); }
    void publish(const std::function<void(Snapshot&)>& change);
    void tell(Notice Snapshot::*notice, const std::string& text);
    /// Runs `act`, and tells what it throws as a failure.
    void attempt(const std::function<void()>& act);

private:
    std::function<void()> m_changed;
    std::atomic<bool> m_unread = false;
    Mailbox<Snapshot> m_snapshot;
};

} // namespace fuzzyscope
