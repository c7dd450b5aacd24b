#include "ui/window/file_bar.h"

#include "ui/window/actions.h"

#include "core/data/table_samples.h"

#include "ui/plots/figure_file.h"
#include "ui/window/file_dialogs.h"
#include <QShortcut>

namespace fuzzyscope {

FileBar::FileBar(Workbench& workbench, const Scene& scene, const RegressionScene& regression, QWidget* parent)
    : QToolBar(tr("Project"), parent), m_regression(regression) {
    addCommand(*this, "close", tr("Start page"), "Ctrl+W", tr("Close the project. Nothing needs saving"),
               [&workbench] { workbench.close(); });
    const QString opening = tr("Open a project, a table, or a NumPy or IDX file");
    m_open = addCommand(*this, "open", tr("Open"), "Ctrl+O", opening, [this, opening] {
        if (const auto files = chooseFiles(this, opening); !files.empty())
            Q_EMIT filesChosen(files);
    });
    m_openFolder = addCommand(
        *this, "openImages", tr("Open folder"), "Ctrl+Shift+O", tr("Make a project of a folder of images"), [this] {
            if (const std::filesystem::path folder = chooseFolder(this, tr("Choose a folder of images"));
                !folder.empty())
                Q_EMIT filesChosen({folder});
        });
    QAction* import = addMenuButton(*this, importMenu(workbench, scene));
    m_exportMenu = new ExportMenu(workbench, scene, this);
    QAction* labels = addMenuButton(*this, m_exportMenu);
    addRegressionActions(workbench);
    QAction* figure = addFigureButton(scene);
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

QAction* FileBar::addFigureButton(const Scene& scene) {
    QAction* figure = addCommand(
        *this, "saveFigure", tr("Save figure"), "Ctrl+S",
        tr("Save the map, or the plots in view, as PNG or PDF. The arrow, or Ctrl+Shift+S, offers each plot"),
        [this] { Q_EMIT figureWanted(nullptr); });
    auto* figures = new QMenu(this);
    figures->setObjectName("figures");
    connect(figures, &QMenu::aboutToShow, this, [this, figures, &scene] {
        figures->clear();
        for (const auto& [view, title] : figuresInView(*window()))
            figures->addAction(title + "…", view, [this, own = view] { Q_EMIT figureWanted(own); });
        if (scene.routes().has(0) || scene.routes().has(1))
            figures->addAction(tr("Map with its routes' pictures…"), this, &FileBar::routeFigureWanted);
    });
    figure->setMenu(figures);
    auto* button = qobject_cast<QToolButton*>(widgetForAction(figure));
    button->setPopupMode(QToolButton::MenuButtonPopup);
    new QShortcut(QKeySequence("Ctrl+Shift+S"), button, button,
                  [=] { figures->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return figure;
}

QMenu* FileBar::importMenu(Workbench& workbench, const Scene& scene) {
    auto* menu = new QMenu(tr("&Import"), this);
    addItem(*menu, "importLabels", tr("&Labels…"), tr("Add labels from a CSV, .npy or IDX file"), [this] {
        Q_EMIT labelsChosen(
            chooseFiles(this, tr("Import labels"), tr("Labels (*.csv *.tsv *.txt *.npy *idx1*);;All files (*)")));
    })->setShortcut(QKeySequence("Ctrl+I"));
    const auto addChange = [&](const char* name, const QString& text, const QString& meaning, auto choose, auto act) {
        return m_changes.emplace_back(addItem(*menu, name, text, meaning, [=, this] {
            if (const std::filesystem::path path = choose(this, meaning); !path.empty())
                act(path);
        }));
    };
    const auto add = [this](const std::filesystem::path& path) { Q_EMIT additionChosen(path); };
    addChange("importMetadata", tr("&Metadata…"), tr("Join a table by file name, such as plates and wells"), chooseFile,
              [&workbench](const auto& file) { workbench.changeOrigin(joinMetadata(file)); });
    menu->addSeparator();
    QAction* folder =
        addChange("addFolder", tr("More images from a &folder…"), tr("Add the images of a folder"), chooseFolder, add);
    addChange("addFile", tr("More &samples from a file…"), tr("Add the samples of an array or a table"), chooseFile,
              add);
    QAction* locate =
        addChange("locateFolder", tr("Locate the &originals…"), tr("Say where the folder of images is now"),
                  chooseFolder, [&workbench](const auto& moved) { workbench.changeOrigin(locateFolder(moved)); });
    connect(&scene, &Scene::projectReplaced, menu, [=, &scene] {
        folder->setVisible(scene.project().samples->hasImages());
        locate->setVisible(scene.project().origin->catalogue.hasFiles());
    });
    return menu;
}

void FileBar::addRegressionActions(Workbench& workbench) {
    auto* menu = new QMenu(this);
    for (const TableSample& sample : tableSamples)
        addItem(*menu, sample.name, tr(sample.title), tr(sample.meaning),
                [this, &sample] { Q_EMIT sampleChosen(sample.name); });
    QAction* samples = addCommand(*this, "samples", tr("Samples"), "Ctrl+M", tr("Open a built-in table"), [] {});
    auto* button = qobject_cast<QToolButton*>(widgetForAction(samples));
    connect(samples, &QAction::triggered, menu,
            [menu, button] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });

    const auto predictInto = [this, &workbench](const std::filesystem::path& rows) {
        if (const auto file =
                chooseFileToWrite(this, tr("Save the predictions"), "predictions.csv", tr("CSV files (*.csv)"));
            !file.empty())
            workbench.predictRows(rows, file);
    };
    m_predict =
        addCommand(*this, "predictFile", tr("Predict a file"), "Ctrl+P",
                   tr("Choose a table of new rows, and save their predictions as a CSV file"), [this, predictInto] {
                       if (const auto rows = chooseFile(this, tr("Choose the rows to predict")); !rows.empty())
                           predictInto(rows);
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
    for (QAction* action : m_changes)
        action->setEnabled(idle);
    for (QAction* action : {m_predict, m_export})
        action->setEnabled(idle && m_regression.project().model != nullptr);
}

} // namespace fuzzyscope
