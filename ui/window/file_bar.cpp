#include "ui/window/file_bar.h"

#include "ui/window/actions.h"

#include <QFileDialog>

namespace fuzzyscope {

std::vector<std::filesystem::path> localFiles(const QList<QUrl>& urls) {
    std::vector<std::filesystem::path> files;
    for (const QUrl& url : urls)
        if (url.isLocalFile())
            files.emplace_back(url.toLocalFile().toStdString());
    return files;
}

FileBar::FileBar(Workbench& workbench, const Scene& scene, QWidget* parent) : QToolBar(tr("Project"), parent) {
    addCommand(*this, "close", tr("Start page"), "Ctrl+W", tr("Close the project. Nothing needs saving"),
               [&workbench] { workbench.close(); });
    const QString opening = tr("Open a project, or images with their labels");
    m_open = addCommand(*this, "open", tr("Open"), "Ctrl+O", opening, [this, opening] { chooseFiles(opening, {}); });
    addCommand(*this, "importLabels", tr("Import labels"), "Ctrl+I", tr("Add labels from a CSV or IDX file"),
               [this] { chooseFiles(tr("Import labels"), tr("Labels (*.csv *.tsv *.txt *idx1*);;All files (*)")); });
    addCommand(*this, "exportLabels", tr("Export labels"), "Ctrl+E",
               tr("Save the given and the spread labels as a CSV file"), [this, &workbench, &scene] {
                   if (const QString file =
                           chooseFileToWrite(tr("Export the labels"), "labels.csv", tr("CSV files (*.csv)"));
                       !file.isEmpty())
                       workbench.exportLabels(scene.project(), file.toStdString());
               });
    QAction* figure =
        addCommand(*this, "saveFigure", tr("Save figure"), "Ctrl+S", tr("Save the map as a PNG file"), [this] {
            if (const QString file = chooseFileToWrite(tr("Save the map"), "map.png", tr("PNG images (*.png)"));
                !file.isEmpty())
                Q_EMIT figureWanted(file);
        });
    addSeparator();
    const auto travel = [this, &workbench, &scene](TimeTravel direction) {
        Q_EMIT timeTravelled();
        workbench.changeLabels(scene.project(), direction);
    };
    QAction* undo = addCommand(*this, "undo", tr("Undo"), "Ctrl+Z", tr("Take back the last answer or change of terms"),
                               [travel] { travel(TimeTravel::Undo); });
    QAction* redo = addCommand(*this, "redo", tr("Redo"), "Ctrl+Shift+Z", tr("Bring back what was undone"),
                               [travel] { travel(TimeTravel::Redo); });
    addSeparator();

    connect(&scene, &Scene::modelChanged, this, [figure, &scene] { figure->setEnabled(scene.map() != nullptr); });
    connect(&scene, &Scene::labellingChanged, this, [undo, redo, &scene] {
        undo->setEnabled(!scene.project().labelling->journal.done.empty());
        redo->setEnabled(!scene.project().labelling->journal.undone.empty());
    });
}

void FileBar::chooseFiles(const QString& title, const QString& filter) {
    if (const auto files = localFiles(QFileDialog::getOpenFileUrls(this, title, {}, filter)); !files.empty())
        Q_EMIT filesChosen(files);
}

QString FileBar::chooseFileToWrite(const QString& title, const QString& name, const QString& filter) {
    QFileDialog dialog(this, title, name, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(name).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

} // namespace fuzzyscope
