#include "ui/window/export_menu.h"

#include "core/workflow/export/class_counts.h"
#include "core/workflow/export/folder_exports.h"
#include "core/workflow/export/label_export.h"
#include "core/workflow/output_file.h"
#include "ui/window/actions.h"
#include "ui/window/file_dialogs.h"

namespace fuzzyscope {

ExportMenu::ExportMenu(Workbench& workbench, const Scene& scene, QWidget* parent)
    : QMenu(tr("E&xport"), parent), m_workbench(workbench), m_scene(scene) {
    setObjectName("exportMenu");
    addTable(*this, "exportSamples", tr("&Results…"),
             tr("A row for each sample: its class, prediction, memberships, place and metadata"), "samples.csv",
             writeSampleTable);
    addTable(*this, "exportLabels", tr("&Labels…"), tr("The given and the spread labels, as a file that imports again"),
             "labels.csv",
             [](const ProjectState& project, const Job& job, std::ostream& out) {
                 writeLabels(spreadLabels(project, job), out);
             })
        ->setShortcut(QKeySequence("Ctrl+E"));
    m_counts = addMenu(tr("Class &counts"));
    addSeparator();
    m_images =
        addItem(*this, "exportImages", tr("&Images by class…"),
                tr("Copy them into a folder for each class, as the map colours them"), [this] { copyImages(false); });
    m_selected = addItem(*this, "exportSelected", tr("&Selected images by class…"),
                         tr("The same for the samples that are selected on the map"), [this] { copyImages(true); });
    addSeparator();
    addItem(*this, "exportTargets", tr("&Targets and masks…"), tr("The given labels as NumPy arrays"), [this] {
        fillFolder(tr("Name a new folder for the targets"), "-targets",
                   [](const auto& project, const auto& folder, const Job&) { return exportTargets(project, folder); });
    });
    m_model = addItem(*this, "exportModel", tr("&Model…"), tr("Its weights as safetensors, with a description in JSON"),
                      [this] {
                          fillFolder(tr("Name a new folder for the model"), "-model",
                                     [](const auto& project, const auto& folder, const Job&) {
                                         return exportModel(project, folder);
                                     });
                      });
    m_skipped = addTable(*this, "exportSkipped", tr("S&kipped files…"), tr("The files that could not be read, and why"),
                         "skipped.csv", [](const ProjectState& project, const Job&, std::ostream& out) {
                             writeSkippedFiles(project.origin->catalogue, out);
                         });
    connect(this, &QMenu::aboutToShow, this, &ExportMenu::adapt);
}

QAction* ExportMenu::addTable(QMenu& menu, const char* name, const QString& text, const QString& meaning,
                              const QString& file, const WriteTable& write) {
    return addItem(menu, name, text, meaning, [this, file, write] {
        const std::filesystem::path chosen =
            chooseFileToWrite(parentWidget(), tr("Export"), file, tr("CSV files (*.csv)"));
        if (chosen.empty())
            return;
        m_workbench.exportWith(m_scene.project(), [chosen, write](const ProjectState& project, const Job& job) {
            saveText(chosen, {project.path}, [&](std::ostream& out) { write(project, job, out); });
            return "Saved " + chosen.string();
        });
    });
}

void ExportMenu::fillFolder(const QString& title, const char* ending, const FillFolder& fill) {
    const std::filesystem::path folder =
        chooseNewFolder(parentWidget(), title, m_scene.project().path.stem().string() + ending);
    if (!folder.empty())
        m_workbench.exportWith(m_scene.project(),
                               [=](const ProjectState& project, const Job& job) { return fill(project, folder, job); });
}

void ExportMenu::copyImages(bool selected) {
    const ClassKind kind = m_scene.colouring().kind == Colouring::Kind::Given         ? ClassKind::Given
                           : m_scene.colouring().kind == Colouring::Kind::Predictions ? ClassKind::Predictions
                                                                                      : ClassKind::Labels;
    fillFolder(tr("Name a new folder for the images by class"), "-by-class",
               [kind, selection = selected ? std::optional(m_scene.selection())
                                           : std::nullopt](const auto& project, const auto& folder, const Job& job) {
                   return exportImages(project, folder, kind, selection, job);
               });
}

void ExportMenu::showProgress(std::optional<double> fraction) {
    if (!fraction)
        return delete m_progress;
    if (!m_progress) {
        m_progress = new QProgressDialog(tr("Exporting…"), tr("Cancel"), 0, 100, parentWidget());
        m_progress->setMinimumDuration(500);
        m_progress->setAutoReset(false);
        connect(m_progress, &QProgressDialog::canceled, this, [this] { m_workbench.cancelExport(); });
    }
    m_progress->setValue(static_cast<int>(100 * *fraction));
}

void ExportMenu::adapt() {
    const ProjectState& project = m_scene.project();
    m_images->setEnabled(project.samples->hasImages());
    m_selected->setEnabled(project.samples->hasImages() && !m_scene.selection().empty());
    m_model->setEnabled(project.model != nullptr);
    m_skipped->setVisible(!project.origin->catalogue.skipped.empty());
    m_counts->clear();
    const auto addCounts = [&](const QString& text, const std::vector<std::string>& columns) {
        addTable(*m_counts, "exportCounts", text, tr("How many samples each class has"), "counts.csv",
                 [columns](const ProjectState& own, const Job& job, std::ostream& out) {
                     writeClassCounts(own, columns, job, out);
                 });
    };
    addCounts(tr("&In all…"), {});
    for (const std::string& column : countableColumns(*project.origin))
        addCounts(tr("By %1…").arg(QString::fromStdString(column).replace('&', "&&")), {column});
}

} // namespace fuzzyscope
