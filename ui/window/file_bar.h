#pragma once

#include "core/workflow/workbench.h"
#include "ui/models/scene.h"

#include "core/project/project_file.h"
#include "ui/models/regression/regression_scene.h"
#include "ui/window/export_menu.h"
#include <QToolBar>

namespace fuzzyscope {

/// Opening, importing, exporting and undoing, with the dialogs that choose their files.
class FileBar : public QToolBar {
    Q_OBJECT

public:
    FileBar(Workbench& workbench, const Scene& scene, const RegressionScene& regression, QWidget* parent = nullptr);

    QAction* openAction() const { return m_open; }
    QAction* openFolderAction() const { return m_openFolder; }
    ExportMenu& exportMenu() const { return *m_exportMenu; }
    void showActionsFor(ProjectKind kind);
    /// Predicting has to wait for a run to end.
    void setIdle(bool idle);

Q_SIGNALS:
    void filesChosen(const std::vector<std::filesystem::path>& files);
    void labelsChosen(const std::vector<std::filesystem::path>& files);
    void additionChosen(const std::filesystem::path& data);
    void sampleChosen(const QString& name);
    /// Null for the page's main one.
    void figureWanted(QWidget* view);
    void routeFigureWanted();
    void timeTravelled();

private:
    QAction* addFigureButton(const Scene& scene);
    void addRegressionActions(Workbench& workbench);
    QMenu* importMenu(Workbench& workbench, const Scene& scene);

    QAction* m_open = nullptr;
    QAction* m_openFolder = nullptr;
    ExportMenu* m_exportMenu = nullptr;
    /// Those that have to wait for a run to end.
    std::vector<QAction*> m_changes;
    QAction* m_predict = nullptr;
    QAction* m_export = nullptr;
    const RegressionScene& m_regression;
    std::vector<QAction*> m_imageActions;
    std::vector<QAction*> m_regressionActions;
};

} // namespace fuzzyscope
