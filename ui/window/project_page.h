#pragma once

#include "core/workflow/workbench.h"
#include "ui/models/rival_run.h"
#include "ui/models/scene.h"
#include "ui/window/training_bar.h"
#include <QFileSystemWatcher>
#include <QSplitter>

namespace fuzzyscope {

class RunsPanel;
class SettingsPanel;

/// Lays out the panels of a project of images, and hands their wishes to the workbench.
class ProjectPage : public QSplitter {
    Q_OBJECT

public:
    ProjectPage(Scene& scene, Workbench& workbench, QWidget* parent = nullptr);

    /// The panels refer to the rival, which would otherwise go before them.
    ~ProjectPage() override;

    Trainee trainee();
    /// Call it when the page has come into view with a new project, and `firstRun` if that is about to train.
    void takeUp(const std::optional<TrainRequest>& firstRun);

Q_SIGNALS:
    void settingsChanged();
    void trainingWanted();
    void stripWanted(int slot);
    void framesWanted(int slot);

private:
    QWidget* middleColumn(QWidget* progress);
    QWidget* rightColumn();
    void connectWorkbench();

    Scene& m_scene;
    Workbench& m_workbench;
    RivalRun m_rival;
    SettingsPanel* m_settings;
    RunsPanel* m_runs;
    QFileSystemWatcher m_watcher;
    bool m_isRunning = false;
};

} // namespace fuzzyscope
