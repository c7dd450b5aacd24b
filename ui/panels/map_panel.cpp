#include "ui/panels/map_panel.h"

#include "ui/models/run_tables.h"
#include "ui/panels/map_bar.h"
#include "ui/panels/replay_bar.h"
#include "ui/panels/widgets.h"
#include "ui/plots/figure_file.h"
#include "ui/plots/map_view.h"
#include <QGridLayout>

namespace fuzzyscope {

MapPanel::MapPanel(Scene& scene, RivalRun& rival, QWidget* parent) : QWidget(parent) {
    auto* map = new MapView(scene);
    auto* rivalMap = new MapView(rival.scene());
    rivalMap->setObjectName("rivalMap");
    rivalMap->forbidRoutes();
    QLabel* hint = hintLabel(tr("Answer some hints, or press Train, to make the map."));
    hint->setAlignment(Qt::AlignCenter);
    const std::array captions{headingLabel({}), headingLabel({})};
    QToolButton* end = smallButton("endComparison", tr("End comparison"), tr("Show only the run in use"));

    auto* maps = new QWidget;
    maps->setObjectName("maps");
    offerAsFigure(*maps, tr("Map"));
    auto* grid = new QGridLayout(maps);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(map, 1, 0);
    grid->addWidget(hint, 1, 0);
    grid->addWidget(rivalMap, 1, 1);
    grid->addWidget(end, 1, 1, Qt::AlignTop | Qt::AlignRight);
    grid->setRowStretch(1, 1);
    for (int column = 0; QLabel * caption : captions) {
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(caption, 0, column++);
    }

    auto* bar = new MapBar(scene);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(bar);
    column->addWidget(maps, 1);
    column->addWidget(new ReplayBar(scene));

    connect(bar, &MapBar::toolChosen, this, [=](MapTool tool) {
        map->setTool(tool);
        rivalMap->setTool(tool == MapTool::Lasso || tool == MapTool::Box ? tool : MapTool::Pan);
    });
    for (MapView* view : {map, rivalMap}) {
        connect(bar, &MapBar::zoomed, view, &MapView::zoom);
        connect(bar, &MapBar::fitWanted, view, &MapView::showAll);
    }
    const auto follow = [=, &scene, &rival] {
        hint->setVisible(scene.map() == nullptr);
        captions[0]->setText(captionOfRunInUse(scene.project(), scene.plane()));
        captions[1]->setText(captionOfRunInUse(rival.scene().project(), rival.scene().plane()));
        for (QWidget* part : std::initializer_list<QWidget*>{rivalMap, end, captions[0], captions[1]})
            part->setVisible(rival.isShown());
    };
    follow();
    for (const Scene* own : {&scene, &rival.scene()})
        connect(own, &Scene::mapChanged, this, follow);
    connect(&rival, &RivalRun::changed, this, follow);
    connect(end, &QToolButton::clicked, &rival, &RivalRun::end);
    // So that Escape reaches the map.
    connect(&scene.routes(), &RoutesInView::pickingChanged, map, qOverload<>(&QWidget::setFocus));
}

} // namespace fuzzyscope
