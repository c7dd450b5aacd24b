#include "ui/panels/model_curves.h"
#include "ui/panels/regression/fit_panel.h"
#include "ui/panels/regression/head_panel.h"
#include "ui/plots/figure_file.h"
#include "ui/plots/regression/comparison_chart.h"
#include "ui/plots/regression/importance_chart.h"
#include "ui/window/figure_sheet.h"
#include "ui/window/figures.h"
#include <QEventLoop>
#include <QLabel>

namespace fuzzyscope {

void saveFigure(const RegressionState& project, Figure figure, const std::filesystem::path& file) {
    requireFigureEnding(file);
    if (!project.model || (figure == Figure::Compared && project.comparison.empty()))
        throw Error(project.path.string(),
                    project.model ? " has no comparison yet; run compare first" : " has no model yet; train it first");
    RegressionScene scene;
    FigureSheet sheet;
    if (figure == Figure::Fit)
        sheet.addLine({{new FitPanel(scene), {}}}, {760, 600});
    else if (figure == Figure::Head)
        sheet.addLine({{new HeadPanel(scene), {}}}, {760, 520});
    else if (figure == Figure::Compared)
        sheet.addLine({{new ComparisonChart(scene), {}}}, {720, 360});
    else if (figure == Figure::Importance)
        sheet.addLine({{new ImportanceChart(scene), {}}}, {480, 320});
    else if (figure != Figure::Curves)
        throw Error("the figure ", nameOf(figure), " is for a project of images or vectors");
    const std::unique_ptr<const CurvesPanel> curves(curvesOf(scene));

    // The scene works its views out in the background.
    QString failure;
    QObject::connect(&scene, &RegressionScene::failed, &scene, [&](const QString& cause) { failure = cause; });
    scene.setProject(project);
    for (QEventLoop loop; failure.isEmpty() && (scene.overview() == nullptr || scene.rowView() == nullptr);)
        loop.processEvents(QEventLoop::WaitForMoreEvents);
    if (!failure.isEmpty())
        throw Error(failure.toStdString());
    if (figure == Figure::Curves)
        return saveCurves(*curves, file);
    saveFigure(sheet, file);
}

} // namespace fuzzyscope
