#include "ui/window/file_bar.h"

#include "ui/window/actions.h"

#include "core/data/table_samples.h"
#include <QFileDialog>
#include <QMenu>
#include <QToolButton>

namespace fuzzyscope {

std::vector<std::filesystem::path> localFiles(const QList<QUrl>& urls) {
    std::vector<std::filesystem::path> files;
    for (const QUrl& url : urls)
        if (url.isLocalFile())
            files.emplace_back(url.toLocalFile().toStdString());
    return files;
}

FileBar::FileBar(Workbench& workbench, const Scene& scene, const RegressionScene& regression, QWidget* parent)
    : QToolBar(tr("Project"), parent), m_regression(regression) {
    addCommand(*this, "close", tr("Start page"), "Ctrl+W", tr("Close the project. Nothing needs saving"),
               [&workbench] { workbench.close(); });
    const QString opening = tr("Open a project, a table, or images with their labels");
    m_open = addCommand(*this, "open", tr("Open"), "Ctrl+O", opening, [this, opening] {
        if (const auto files = chooseFiles(opening, {}); !files.empty())
            Q_EMIT filesChosen(files);
    });
    QAction* import = addCommand(
        *this, "importLabels", tr("Import labels"), "Ctrl+I", tr("Add labels from a CSV or IDX file"), [this] {
            Q_EMIT labelsChosen(
                chooseFiles(tr("Import labels"), tr("Labels (*.csv *.tsv *.txt *idx1*);;All files (*)")));
        });
    QAction* labels = addCommand(
        *this, "exportLabels", tr("Export labels"), "Ctrl+E", tr("Save the given and the spread labels as a CSV file"),
        [this, &workbench, &scene] {
            if (const QString file = chooseFileToWrite(tr("Export the labels"), "labels.csv", tr("CSV files (*.csv)"));
                !file.isEmpty())
                workbench.exportLabels(scene.project(), file.toStdString());
        });
    addRegressionActions(workbench);
    QAction* figure = addCommand(
        *this, "saveFigure", tr("Save figure"), "Ctrl+S", tr("Save the map, or the plots in view, as a PNG file"),
        [this] {
            if (const QString file = chooseFileToWrite(
                    tr("Save the figure"), m_regression.isOpen() ? "figure.png" : "map.png", tr("PNG images (*.png)"));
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
    m_imageActions = {import, labels, undo, redo, addSeparator()};

    const auto updateFigure = [this, figure, &scene] {
        figure->setEnabled(scene.map() != nullptr || m_regression.project().model != nullptr);
    };
    connect(&scene, &Scene::modelChanged, this, updateFigure);
    connect(&regression, &RegressionScene::modelChanged, this, updateFigure);
    connect(&scene, &Scene::labellingChanged, this, [undo, redo, &scene] {
        undo->setEnabled(!scene.project().labelling->journal.done.empty());
        redo->setEnabled(!scene.project().labelling->journal.undone.empty());
    });
}

void FileBar::addRegressionActions(Workbench& workbench) {
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const TableSample& sample : tableSamples) {
        QAction* action =
            menu->addAction(tr(sample.title), this, [this, &sample] { Q_EMIT sampleChosen(sample.name); });
        action->setObjectName(sample.name);
        action->setToolTip(tr(sample.meaning));
    }
    QAction* samples = addCommand(*this, "samples", tr("Samples"), "Ctrl+M", tr("Open a built-in table"), [] {});
    auto* button = qobject_cast<QToolButton*>(widgetForAction(samples));
    connect(samples, &QAction::triggered, menu,
            [menu, button] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });

    const auto predictInto = [this, &workbench](const std::filesystem::path& rows) {
        if (const QString file =
                chooseFileToWrite(tr("Save the predictions"), "predictions.csv", tr("CSV files (*.csv)"));
            !file.isEmpty())
            workbench.predictRows(rows, file.toStdString());
    };
    m_predict =
        addCommand(*this, "predictFile", tr("Predict a file"), "Ctrl+P",
                   tr("Choose a table of new rows, and save their predictions as a CSV file"), [this, predictInto] {
                       if (const QString rows = QFileDialog::getOpenFileName(this, tr("Choose the rows to predict"));
                           !rows.isEmpty())
                           predictInto(rows.toStdString());
                   });
    m_export = addCommand(*this, "exportPredictions", tr("Export predictions"), "Ctrl+E",
                          tr("Save the predictions for the project's own rows as a CSV file"),
                          [predictInto] { predictInto({}); });
    m_regressionActions = {samples, m_predict, m_export};
}

void FileBar::showActionsFor(ProjectKind kind) {
    for (QAction* action : m_imageActions)
        action->setVisible(kind == ProjectKind::Images);
    for (QAction* action : m_regressionActions)
        action->setVisible(kind == ProjectKind::Regression);
}

void FileBar::setIdle(bool idle) {
    for (QAction* action : {m_predict, m_export})
        action->setEnabled(idle && m_regression.project().model != nullptr);
}

std::vector<std::filesystem::path> FileBar::chooseFiles(const QString& title, const QString& filter) {
    return localFiles(QFileDialog::getOpenFileUrls(this, title, {}, filter));
}

QString FileBar::chooseFileToWrite(const QString& title, const QString& name, const QString& filter) {
    QFileDialog dialog(this, title, name, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(name).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

} // namespace fuzzyscope
