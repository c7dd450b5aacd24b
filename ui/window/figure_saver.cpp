#include "ui/window/figure_saver.h"

#include "core/project/route_store.h"
#include "core/workflow/export/picture_export.h"
#include "ui/panels/curves_panel.h"
#include "ui/plots/figure_file.h"
#include "ui/window/figures.h"
#include "ui/window/file_dialogs.h"
#include <QWidget>

namespace fuzzyscope {

void FigureSaver::saveAs(const QString& stem, const std::function<void(const std::filesystem::path&)>& save) {
    const std::filesystem::path file = chooseFigureFile(&m_window, stem);
    if (file.empty())
        return;
    try {
        save(file);
        Q_EMIT saved(tr("Saved %1").arg(QString::fromStdString(file.string())));
    } catch (const std::exception& error) {
        Q_EMIT failed(QString::fromStdString(firstLine(error)));
    }
}

void FigureSaver::saveRoutes() {
    saveAs("routes", [&](const std::filesystem::path& file) { saveMapWithStrips(m_scene, file); });
}

void FigureSaver::saveView(QWidget& view) {
    if (const auto* curves = qobject_cast<CurvesPanel*>(&view))
        return saveAs("curves", [&](const std::filesystem::path& file) { saveCurves(*curves, file); });
    saveAs(view.objectName() == "maps" ? "map" : "figure",
           [&](const std::filesystem::path& file) { saveFigure(view, file); });
}

// A route's pictures are those of the moment at which they were asked for, whatever trains while the dialog is open.

void FigureSaver::saveStrip(int slot) {
    const FigureRequest request{
        .figure = Figure::Routes, .plane = m_scene.plane(), .routes = {m_scene.routes().at(slot)}};
    saveAs("route",
           [&, project = m_scene.project()](const std::filesystem::path& file) { saveFigure(project, request, file); });
}

void FigureSaver::saveFrames(int slot) {
    const ProjectState project = m_scene.project();
    const SavedRoute shown{m_scene.routes().at(slot), m_scene.plane()};
    const std::filesystem::path folder =
        chooseNewFolder(&m_window, tr("Name a new folder for the frames"), "route-frames");
    if (!folder.empty())
        m_workbench.exportWith(project, [folder, shown](const ProjectState& latest, const Job&) {
            return exportFrames(latest, shown.plane, shown.route, picturesPerRoute, folder);
        });
}

} // namespace fuzzyscope
