#pragma once

#include "core/workflow/workbench.h"
#include "ui/models/regression/regression_scene.h"
#include "ui/window/training_bar.h"
#include <QSplitter>
#include <QTabWidget>

namespace fuzzyscope {

class ComparePanel;
class FitSettingsPanel;
class RunsPanel;

/// Lays out the panels of a regression project, and hands their wishes to the workbench.
class RegressionPage : public QSplitter {
    Q_OBJECT

public:
    RegressionPage(RegressionScene& scene, Workbench& workbench, QWidget* parent = nullptr);

    Trainee trainee();
    /// The plots that are in view.
    QWidget& figure() const;

Q_SIGNALS:
    void settingsChanged();
    void compareWanted();

private:
    QWidget* middleColumn();

    RegressionScene& m_scene;
    Workbench& m_workbench;
    FitSettingsPanel* m_settings;
    ComparePanel* m_comparison;
    RunsPanel* m_runs;
    QTabWidget* m_views;
    std::int64_t m_followedRun = 0;
};

} // namespace fuzzyscope
