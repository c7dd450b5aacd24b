#pragma once

#include "core/workflow/workbench.h"

#include <QToolBar>

class QLabel;
class QProgressBar;

namespace fuzzyscope {

class Scene;
class SettingsPanel;

/// Train, pause, resume and stop, with the progress of the work.
class TrainingBar : public QToolBar {
    Q_OBJECT

public:
    TrainingBar(Workbench& workbench, const Scene& scene, SettingsPanel& settings, QWidget* parent = nullptr);

    void showWork(Activity activity, const Progress& progress);
    void trainWithBest();

Q_SIGNALS:
    void started();

private:
    /// Whether the settings fit the present model, so that a run can go on from it.
    bool canContinue() const;
    void train(bool restart);
    void updateActions();

    Workbench& m_workbench;
    const Scene& m_scene;
    SettingsPanel& m_settings;
    Activity m_activity = Activity::Idle;
    QAction* m_train;
    QAction* m_pause;
    QAction* m_stop;
    QAction* m_restart;
    QLabel* m_status;
    QProgressBar* m_progress;
};

} // namespace fuzzyscope
