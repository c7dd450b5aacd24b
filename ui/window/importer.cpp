#include "ui/window/importer.h"

#include "ui/panels/import_dialog.h"
#include "ui/panels/regression/table_dialog.h"
#include "ui/window/project_shelf.h"

#include <QDir>

namespace fuzzyscope {

namespace {

std::filesystem::path projectNamedAfter(const std::filesystem::path& data) {
    const QFileInfo named(QDir::cleanPath(QFileInfo(data).absoluteFilePath()));
    return vacantShelvedProject((named.isDir() ? named.fileName() : named.baseName()).toStdString());
}

/// Empty if nothing was skipped.
QString describeSkipped(const std::vector<SkippedFile>& skipped) {
    constexpr int mostNamed = 3;
    QString text;
    for (const SkippedFile& file : std::span(skipped).first(std::min(countOf(skipped), mostNamed)))
        text += QString::fromStdString(concat('\n', file.id, ": ", file.reason));
    return skipped.empty() ? text
                           : Importer::tr("Skipped %1. The whole list is in the Export menu.")
                                     .arg(counted(countOf(skipped), "file").c_str()) +
                                 text;
}

void openOnce(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

void Importer::previewRegression(const std::filesystem::path& table) {
    auto* dialog = new TableDialog(table, &m_window);
    connect(dialog, &TableDialog::mapWanted, this, [=, this] { previewSamples({table}); });
    connect(dialog, &QDialog::accepted, this, [=, this] {
        Q_EMIT ready(
            {.path = projectNamedAfter(table), .study = dialog->studyMaker(), .firstFit = RegressionRequest()});
    });
    openOnce(dialog);
}

void Importer::previewSamples(const DataSource& source, const std::vector<std::filesystem::path>& moreLabels) {
    const std::filesystem::path path = projectNamedAfter(source.data);
    auto* dialog = new ImportDialog(source, path, std::nullopt, &m_window);
    connect(dialog, &ImportDialog::regressionWanted, this, [this, table = source.data] { previewRegression(table); });
    connect(dialog, &QDialog::accepted, this, [=, this] {
        // Without labels, a short run gives a first map, and leaves the cores to the hints.
        Q_EMIT ready({.path = path,
                      .moreLabels = moreLabels,
                      .firstRun = TrainRequest{.background = !dialog->report().hasLabels}});
        if (const QString skipped = describeSkipped(dialog->report().skipped); !skipped.isEmpty())
            Q_EMIT remarked(skipped);
    });
    openOnce(dialog);
}

void Importer::previewAddition(const std::filesystem::path& more, const ProjectState& project) {
    auto* dialog =
        new ImportDialog({more, labelsBeside(more).value_or("")}, project.path, project.origin->recipe, &m_window);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const ImportReport& report = dialog->report();
        QString text = tr("Added %1.").arg(counted(report.added, "sample").c_str());
        for (const std::string& note : report.notes)
            text += ' ' + QString::fromStdString(note);
        Q_EMIT remarked(text + ' ' + describeSkipped(report.skipped));
        Q_EMIT added();
    });
    openOnce(dialog);
}

} // namespace fuzzyscope
