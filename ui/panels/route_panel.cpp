#include "ui/panels/route_panel.h"

#include "ui/models/look.h"
#include "ui/panels/journey_view.h"
#include "ui/panels/route_chooser.h"
#include "ui/panels/scrubber.h"
#include "ui/panels/style_dialog.h"
#include "ui/panels/widgets.h"
#include <QHBoxLayout>
#include <QSlider>
#include <QStackedWidget>

namespace fuzzyscope {

RoutePanel::RoutePanel(Scene& scene, RouteLibrary& library, int slot, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_library(library), m_slot(slot), m_chooser(new RouteChooser(scene, slot)),
      m_pick(
          smallButton("pick", tr("Pick on map"), tr("Click the two ends on the map: names, samples or empty spots."))),
      m_bend(smallButton("bend", tr("Bend"),
                         tr("Add a waypoint. You can also drag the line. Right-click a waypoint to remove it."))),
      m_clear(smallButton("clear", tr("Clear"), tr("Remove this route."))),
      m_style(
          smallButton("style", tr("Style…"), tr("Change what the terms do not read, such as slant and thickness."))),
      m_hint(hintLabel({})), m_journey(new JourneyView(scene, picturesPerRoute / 2)),
      m_scrubber(new Scrubber("journey", tr("Travel along the route"), 90)), m_pages(new QStackedWidget) {
    setObjectName("route" + routeName(slot));
    m_pick->setCheckable(true);
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setMargin(12);
    m_hint->setBackgroundRole(QPalette::Base);
    m_hint->setAutoFillBackground(true);
    m_pages->addWidget(m_hint);
    m_pages->addWidget(m_journey);
    m_journey->setStop(0);
    QSlider& slider = m_scrubber->slider();
    slider.setRange(0, picturesPerRoute - 1);

    auto* top = new QHBoxLayout;
    top->addWidget(headingLabel(tr("Route %1").arg(routeName(slot))), 1);
    for (QToolButton* button :
         {m_pick, m_bend, m_clear,
          menuButton("saved", tr("Saved"), tr("Save this route or its pictures, or show a saved one."),
                     [this](QMenu& menu) { fillMenu(menu); })})
        top->addWidget(button);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_scrubber, 1);
    bottom->addWidget(m_style);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addWidget(m_chooser);
    layout->addWidget(m_pages, 1);
    layout->addLayout(bottom);

    RoutesInView& routes = scene.routes();
    connect(m_pick, &QToolButton::clicked, this, [this](bool on) {
        m_scene.setMoment(std::nullopt);
        m_scene.routes().setPickingSlot(on ? std::optional(m_slot) : std::nullopt);
    });
    connect(m_clear, &QToolButton::clicked, this, [this] { m_scene.routes().set(m_slot, {}); });
    connect(m_bend, &QToolButton::clicked, this, [this] {
        Route route = m_scene.routes().at(m_slot);
        route.bend(*m_scene.map());
        m_scene.routes().set(m_slot, std::move(route));
    });
    connect(m_style, &QToolButton::clicked, this, [this] {
        delete findChild<StyleDialog*>();
        (new StyleDialog(m_scene, m_slot, this))->show();
    });
    connect(&slider, &QSlider::valueChanged, this, [this](int stop) {
        m_journey->setStop(stop);
        m_scene.routes().setStop(m_slot, stop);
    });
    connect(m_journey, &JourneyView::stopClicked, &slider, &QSlider::setValue);
    connect(&scene, &Scene::mapChanged, this, &RoutePanel::refresh);
    connect(&routes, &RoutesInView::pickingChanged, this, &RoutePanel::refresh);
    connect(&routes, &RoutesInView::changed, this, [this](int changed) {
        if (changed == m_slot)
            refresh();
    });
    connect(&m_background, &Background::failed, this, &RoutePanel::showHint);
    refresh();
}

void RoutePanel::fillMenu(QMenu& menu) {
    const auto save = [this] {
        const QDialog* dialog = askForName(this, tr("Name of the route"), [this](const QString& name) {
            if (m_scene.routes().has(m_slot))
                m_library.save(name, m_slot);
        });
        connect(&m_scene, &Scene::projectReplaced, dialog, &QDialog::reject);
    };
    for (QAction* action :
         {menu.addAction(tr("Save the &route as…"), this, save),
          menu.addAction(tr("Save its &strip as a figure…"), this, [this] { Q_EMIT stripWanted(m_slot); }),
          menu.addAction(tr("Save its &frames…"), this, [this] { Q_EMIT framesWanted(m_slot); })})
        action->setEnabled(m_scene.routes().has(m_slot));
    if (m_library.routes().empty())
        return;
    QMenu* deleting = menu.addMenu(tr("&Delete"));
    menu.addSeparator();
    for (const auto& [name, saved] : m_library.routes()) {
        menu.addAction(menuText(name), this, [this, own = name] { m_library.show(own, m_slot); })
            ->setToolTip(
                plainTooltip(QString::fromStdString(describeRoute(saved.route, *m_scene.project().labelling))));
        deleting->addAction(menuText(name), this, [this, own = name] { m_library.remove(own); });
    }
}

void RoutePanel::refresh() {
    const LatentMap* map = m_scene.map();
    const RoutesInView& routes = m_scene.routes();
    setEnabled(map != nullptr);
    m_pick->setChecked(routes.pickingSlot() == m_slot);
    m_bend->setEnabled(routes.has(m_slot));
    m_scrubber->setEnabled(routes.has(m_slot));
    m_style->setEnabled(routes.has(m_slot) && map != nullptr && map->positions.columns > firstStyleAxis(*map));
    m_clear->setEnabled(!routes.at(m_slot).waypoints.empty());
    if (!routes.has(m_slot)) {
        m_background.cancel();
        m_scrubber->pause();
        m_scrubber->slider().setValue(0);
        m_journey->setJourney({});
        return showHint(nextStep());
    }
    m_background.request([this, atlas = m_scene.atlas(), route = routes.at(m_slot)] {
        return [this, journey = travel(atlas, route)] {
            m_journey->setJourney(journey);
            m_pages->setCurrentWidget(m_journey);
        };
    });
}

void RoutePanel::showHint(const QString& text) {
    m_hint->setText(text);
    m_pages->setCurrentWidget(m_hint);
}

QString RoutePanel::nextStep() const {
    if (m_scene.map() == nullptr)
        return tr("Train a model, then travel across its map.");
    if (m_scene.routes().pickingSlot() == m_slot)
        return m_scene.routes().at(m_slot).waypoints.empty()
                   ? tr("Click where the route starts: a name, a dot or a spot.")
                   : tr("Now click where it ends.");
    if (m_slot > 0)
        return tr("Make a second route to compare two ways. Drag a route's line to bend it.");
    return m_chooser->termCount() > 1
               ? tr("Drag from one name on the map to another, and watch the picture change on the way.")
               : tr("Drag across the map with Shift held, and watch the picture change on the way.");
}

} // namespace fuzzyscope
