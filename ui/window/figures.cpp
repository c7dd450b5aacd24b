#include "ui/window/figures.h"

#include "ui/models/look.h"
#include "ui/panels/journey_view.h"
#include "ui/panels/widgets.h"
#include "ui/plots/map_view.h"

#include <QBoxLayout>
#include <QImageWriter>

namespace fuzzyscope {

void savePicture(QWidget& view, const std::filesystem::path& file) {
    QImageWriter writer(QString::fromStdString(file.string()), "png");
    if (!writer.write(view.grab().toImage()))
        throw Error("cannot write ", file.string(), ": ", writer.errorString().toStdString());
}

void saveMapFigure(const ProjectState& project, const std::vector<Route>& routes, const std::filesystem::path& file) {
    Scene scene;
    MapView map(scene);
    map.resize(1000, 1000);
    scene.setProject(project);
    for (int slot = 0; slot < countOf(routes); ++slot)
        scene.setRoute(slot, routes[slot]);
    map.settleNow();
    savePicture(map, file);
}

void saveRouteFigure(const ProjectState& project, const std::vector<Route>& routes, const std::filesystem::path& file) {
    Scene scene;
    scene.setProject(project);
    QWidget sheet;
    sheet.setPalette(QPalette(Qt::white));
    auto* column = new QVBoxLayout(&sheet);
    for (int slot = 0; slot < countOf(routes); ++slot) {
        const std::vector<Waypoint>& waypoints = routes[slot].waypoints;
        column->addWidget(headingLabel(QObject::tr("Route %1, from %2 to %3")
                                           .arg(routeName(slot), placeName(*project.labelling, waypoints.front()),
                                                placeName(*project.labelling, waypoints.back()))));
        auto* view = new JourneyView(scene);
        view->setFixedSize(picturesPerRoute * 85, 240);
        view->setJourney(travel(*project.model, *project.samples, routes[slot]));
        column->addWidget(view);
    }
    savePicture(sheet, file);
}

} // namespace fuzzyscope
