#pragma once

#include "core/workflow/workbench.h"

#include <QToolBar>

class QLabel;
class QProgressBar;

namespace fuzzyscope {

/// What the bar's buttons work on, which each kind of project supplies.
struct Trainee {
    std::function<bool()> hasModel;
    /// Whether the settings fit the present model, so that a run can go on from it.
    std::function<bool()> canContinue;
    std::function<void(bool restart)> train;
    /// Empty for a project that has nothing to compare.
    std::function<void()> compare;
    std::function<void(bool running)> setRunning;
};

/// Train, pause, resume and stop, with the progress of the work.
class TrainingBar : public QToolBar {
    Q_OBJECT

public:
    TrainingBar(Workbench& workbench, Trainee trainee, QWidget* parent = nullptr);

    void setTrainee(Trainee trainee);
    void showWork(Activity activity, const Progress& progress);
    /// Call it when the settings have changed.
    void updateActions();
    void train(bool restart);
    void compare();

Q_SIGNALS:
    void started();

private:
    void start(const std::function<void()>& work);

    Workbench& m_workbench;
    Trainee m_trainee;
    Activity m_activity = Activity::Idle;
    QAction* m_train;
    QAction* m_pause;
    QAction* m_stop;
    QAction* m_restart;
    QAction* m_compare;
    QLabel* m_status;
    QProgressBar* m_progress;
};

} // namespace fuzzyscope
