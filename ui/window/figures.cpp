#include "ui/window/figures.h"

#include "core/exploring/route_finder.h"
#include "core/workflow/exploring/routes.h"
#include "core/workflow/exploring/search.h"
#include "core/workflow/importing.h"
#include "core/workflow/prediction.h"
#include "ui/models/look.h"
#include "ui/models/run_tables.h"
#include "ui/panels/confusion_panel.h"
#include "ui/panels/generate_panel.h"
#include "ui/panels/journey_view.h"
#include "ui/panels/model_curves.h"
#include "ui/plots/accuracy_plot.h"
#include "ui/plots/figure_file.h"
#include "ui/plots/map_view.h"
#include "ui/plots/series_plot.h"
#include "ui/window/figure_sheet.h"
#include <QLabel>

namespace fuzzyscope {
namespace {

constexpr int sheetWidth = 720;

void stage(Scene& scene, const ProjectState& project, const FigureRequest& request, const Advice& advice = {}) {
    scene.setProject(project, advice);
    if (request.colouring.needsStrangeness())
        scene.strangeness().measureNow();
    scene.setColouring(request.colouring);
    scene.setLayers(request.layers);
    scene.setPlane(request.plane);
    for (int slot = 0; slot < countOf(request.routes); ++slot)
        scene.routes().set(slot, request.routes[slot]);
}

void addStrips(FigureSheet& sheet, const Scene& scene, int pictures) {
    const int columns = std::min(pictures, 16);
    for (int slot = 0; slot < RoutesInView::slotCount; ++slot) {
        if (!scene.routes().has(slot))
            continue;
        const Route& route = scene.routes().at(slot);
        auto* view = new JourneyView(scene, columns);
        view->setJourney(travel(scene.atlas(), route, pictures));
        sheet.addLine({{view, QObject::tr("Route %1, %2")
                                  .arg(routeName(slot),
                                       QString::fromStdString(describeRoute(route, *scene.project().labelling)))}},
                      {sheetWidth, 120 + (pictures + columns - 1) / columns * std::min(sheetWidth / columns, 120)});
    }
}

void addPictures(FigureSheet& sheet, const QString& title, std::vector<PictureSheet::Entry> pictures) {
    constexpr int columns = 8;
    const int lines = (countOf(pictures) + columns - 1) / columns;
    auto* view = new PictureSheet(columns);
    view->setPictures(std::move(pictures));
    sheet.addLine({{view, title}}, {sheetWidth, lines * (sheetWidth / columns + view->fontMetrics().height())});
}

std::vector<PictureSheet::Entry> mostNovel(const ProjectState& project, int count) {
    const Strangeness strangeness = measureStrangeness(project, readingJob());
    std::vector<PictureSheet::Entry> pictures;
    for (const auto& [sample, novelty] : search(project, {.order = Order::Novelty}, count, {}, &strangeness).ranked)
        pictures.emplace_back(pictureOf(*project.samples, sample), QString::number(novelty, 'f', 1));
    return pictures;
}

QWidget* accuracyPlotOf(const ProjectState& project) {
    if (project.labelling->journal.done.empty())
        throw Error("the figure accuracy shows rounds of answers, and the project has had none");
    auto plot = std::make_unique<AccuracyPlot>();
    plot->setPalette(paperPalette());
    plot->setScores(Scorekeeper().score(project, spreadLabels(project, surveyJob())).value_or(Scorecard()), project);
    return plot.release();
}

/// The window colours by spread labels too, where there are answers to spread and samples without one.
Advice adviceFor(const ProjectState& project, const FigureRequest& request) {
    const Labels& labels = project.labelling->labels;
    if (request.figure != Figure::Map || request.colouring != Colouring() || labels.classlessCount() == 0 ||
        labels.labelledCount() == 0)
        return {};
    return {std::make_shared<Spreading>(spreadLabels(project, surveyJob()))};
}

} // namespace

void saveFigure(const ProjectState& project, const FigureRequest& request, const std::filesystem::path& file) {
    requireFigureEnding(file);
    if (request.figure != Figure::Accuracy)
        requireModel(project);
    Scene scene;
    Scene rival;
    FigureSheet sheet;
    const std::unique_ptr<const CurvesPanel> curves(curvesOf(scene, rival)); // It follows the scenes as they are set.
    const Advice advice = adviceFor(project, request);
    stage(scene, project, request, advice);
    if (request.rival)
        stage(rival, *request.rival, request, advice);

    switch (request.figure) {
    case Figure::Map:
        if (request.rival)
            sheet.addLine({{new MapView(scene), captionOfRunInUse(project, scene.plane())},
                           {new MapView(rival), captionOfRunInUse(*request.rival, rival.plane())}},
                          {480, 480});
        else
            sheet.addLine({{new MapView(scene), {}}}, {sheetWidth, 640});
        break;
    case Figure::Routes:
        addStrips(sheet, scene, request.pictures.value_or(12));
        break;
    case Figure::Curves:
        return saveCurves(*curves, file);
    case Figure::Confusion: {
        const int classes = countOf(scene.vocabulary().classes());
        if (Confusion(scene.vocabulary().classes(), scene.labels().classOf, scene.predictions()).total() == 0)
            throw Error("the figure confusion needs samples with a given class, and a model that has learnt classes");
        if (classes > 60)
            throw Error("a figure has room for 60 classes, and the project has ", classes);
        sheet.addLine({{new ConfusionPanel(scene), {}}}, {std::max(600, 50 * classes + 140), 28 * classes + 50});
        break;
    }
    case Figure::Accuracy:
        sheet.addLine({{accuracyPlotOf(project), {}}}, {560, 340});
        break;
    case Figure::Novel:
        addPictures(sheet, QObject::tr("The most novel samples, with their novelty"),
                    mostNovel(project, request.pictures.value_or(32)));
        break;
    case Figure::Generated:
        addPictures(sheet, QObject::tr("%1, with its truth").arg(QString::fromStdString(request.expression)),
                    captioned(generate(scene.atlas(), scene.vocabulary(), request.expression,
                                       request.pictures.value_or(24), request.seed)));
        break;
    default:
        throw Error("the figure ", nameOf(request.figure), " is for a regression project");
    }
    saveFigure(sheet, file);
}

void saveCurves(const CurvesPanel& curves, const std::filesystem::path& file) {
    FigureSheet sheet;
    sheet.addLine({{curves.makeFigure(), {}}}, {sheetWidth + 180, 250});
    saveFigure(sheet, file);
}

void saveMapWithStrips(Scene& scene, const std::filesystem::path& file) {
    FigureSheet sheet;
    sheet.addLine({{new MapView(scene), {}}}, {sheetWidth, 520});
    addStrips(sheet, scene, 12);
    saveFigure(sheet, file);
}

std::filesystem::path saveFigures(const Finding& finding, const std::filesystem::path& folder) {
    std::vector<Scene> scenes(finding.maps.size());
    FigureSheet sheet;
    std::vector<std::pair<QWidget*, QString>> maps;
    for (const auto& [caption, project, routes, showsTerms] : finding.maps) {
        Scene& scene = scenes[maps.size()];
        stage(scene, project, {.layers = {.terms = showsTerms}, .routes = routes});
        maps.emplace_back(new MapView(scene), QString::fromStdString(caption));
    }
    if (maps.empty())
        sheet.addLine({{new SeriesPlot(finding.plot, paperPalette()), QString::fromStdString(finding.title)}},
                      {560, 400});
    else
        sheet.addLine(maps, maps.size() == 1 ? QSize(sheetWidth, 520) : QSize(460, 460));
    for (const Scene& scene : scenes)
        addStrips(sheet, scene, 12);

    std::filesystem::path file = folder / nameOf(finding.experiment);
    for (const char* ending : {".pdf", ".png"})
        saveFigure(sheet, file.replace_extension(ending));
    return file;
}

} // namespace fuzzyscope
