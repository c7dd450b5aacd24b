#pragma once

#include "core/workflow/workbench.h"
#include "ui/models/scene.h"

#include <QMenu>
#include <QPointer>
#include <QProgressDialog>

namespace fuzzyscope {

/// All that can be taken out of a project of images or vectors.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Workbench& workbench, const Scene& scene, QWidget* parent);

    /// Empty while no export is under way. One that takes a while gets a dialog, which can cancel it.
    void showProgress(std::optional<double> fraction);

private:
    using WriteTable = std::function<void(const ProjectState&, const Job&, std::ostream&)>;
    using FillFolder = std::function<std::string(const ProjectState&, const std::filesystem::path&, const Job&)>;

    QAction* addTable(QMenu& menu, const char* name, const QString& text, const QString& meaning, const QString& file,
                      const WriteTable& write);
    void fillFolder(const QString& title, const char* ending, const FillFolder& fill);
    void copyImages(bool selected);
    void adapt();

    Workbench& m_workbench;
    const Scene& m_scene;
    QMenu* m_counts;
    QAction* m_images;
    QAction* m_selected;
    QAction* m_model;
    QAction* m_skipped;
    QPointer<QProgressDialog> m_progress;
};

} // namespace fuzzyscope
