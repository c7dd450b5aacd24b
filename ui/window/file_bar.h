#pragma once

#include "core/workflow/workbench.h"
#include "ui/models/scene.h"

#include <QToolBar>
#include <QUrl>

namespace fuzzyscope {

std::vector<std::filesystem::path> localFiles(const QList<QUrl>& urls);

/// Opening, importing, exporting and undoing, with the dialogs that choose their files.
class FileBar : public QToolBar {
    Q_OBJECT

public:
    FileBar(Workbench& workbench, const Scene& scene, QWidget* parent = nullptr);

    QAction* openAction() const { return m_open; }

Q_SIGNALS:
    void filesChosen(const std::vector<std::filesystem::path>& files);
    void figureWanted(const QString& file);
    void timeTravelled();

private:
    void chooseFiles(const QString& title, const QString& filter);
    /// Empty if the user cancels.
    QString chooseFileToWrite(const QString& title, const QString& name, const QString& filter);

    QAction* m_open = nullptr;
};

} // namespace fuzzyscope
