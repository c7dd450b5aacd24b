#include "ui/panels/route_panel.h"

#include "ui/models/look.h"
#include "ui/panels/journey_view.h"
#include "ui/panels/widgets.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QToolButton>

namespace fuzzyscope {
namespace {

QComboBox* endBox(const char* name, const QString& meaning) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(meaning);
    box->setPlaceholderText("…");
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    return box;
}

} // namespace

RoutePanel::RoutePanel(Scene& scene, int slot, QWidget* parent)
    : QWidget(parent), m_scene(scene),
      m_slot(slot), m_ends{endBox("from", tr("Start of the route")), endBox("to", tr("End of the route"))},
      m_pick(
          smallButton("pick", tr("Pick on map"), tr("Click the two ends on the map: names, samples or empty spots."))),
      m_bend(smallButton("bend", tr("Add waypoint"),
                         tr("You can also drag the line. Right-click a waypoint to remove it."))),
      m_clear(smallButton("clear", tr("Clear"), tr("Remove this route."))), m_hint(hintLabel({})),
      m_journey(new JourneyView(scene)), m_pages(new QStackedWidget) {
    setObjectName("route" + routeName(slot));
    m_pick->setCheckable(true);
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setMargin(12);
    m_hint->setBackgroundRole(QPalette::Base);
    m_hint->setAutoFillBackground(true);
    m_pages->addWidget(m_hint);
    m_pages->addWidget(m_journey);

    auto* top = new QHBoxLayout;
    top->addWidget(headingLabel(tr("Route %1").arg(routeName(slot))), 1);
    for (QToolButton* button : {m_pick, m_bend, m_clear})
        top->addWidget(button);
    auto* ends = new QHBoxLayout;
    ends->addWidget(plainLabel(tr("From")));
    ends->addWidget(m_ends[0], 1);
    ends->addWidget(plainLabel(tr("to")));
    ends->addWidget(m_ends[1], 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addLayout(ends);
    layout->addWidget(m_pages, 1);

    for (const QComboBox* box : m_ends)
        connect(box, &QComboBox::activated, this, &RoutePanel::chooseEnds);
    connect(m_pick, &QToolButton::clicked, this,
            [this](bool on) { m_scene.setPickingSlot(on ? std::optional(m_slot) : std::nullopt); });
    connect(m_clear, &QToolButton::clicked, this, [this] { m_scene.setRoute(m_slot, {}); });
    connect(m_bend, &QToolButton::clicked, this, [this] {
        Route route = m_scene.route(m_slot);
        route.bend(*m_scene.map());
        m_scene.setRoute(m_slot, std::move(route));
    });
    connect(&scene, &Scene::labellingChanged, this, &RoutePanel::listTerms);
    connect(&scene, &Scene::modelChanged, this, &RoutePanel::refresh);
    connect(&scene, &Scene::pickingChanged, this, &RoutePanel::refresh);
    connect(&scene, &Scene::routeChanged, this, [this](int changed) {
        if (changed != m_slot)
            return;
        showEnds();
        refresh();
    });
    connect(&m_background, &Background::failed, this, &RoutePanel::showHint);
    refresh();
}

std::vector<int> RoutePanel::termsOnMap() const {
    std::vector<int> terms = m_scene.vocabulary().termsInUse();
    std::erase_if(terms, [&](int term) { return m_scene.map() == nullptr || !m_scene.map()->terms.has(term); });
    return inReadingOrder(m_scene.vocabulary(), terms);
}

void RoutePanel::listTerms() {
    m_listed = termsOnMap();
    for (QComboBox* box : m_ends) {
        box->clear();
        for (const int term : m_listed)
            box->addItem(termName(m_scene.vocabulary(), term));
    }
    showEnds();
}

/// An end that is a sample or a spot shows as one more entry, after the terms.
void RoutePanel::showEnds() {
    const std::vector<Waypoint>& waypoints = m_scene.route(m_slot).waypoints;
    for (std::size_t end = 0; end < m_ends.size(); ++end) {
        QComboBox& box = *m_ends.at(end);
        box.removeItem(countOf(m_listed));
        if (waypoints.size() <= end) {
            box.setCurrentIndex(-1);
            continue;
        }
        const Waypoint& place = end == 0 ? waypoints.front() : waypoints.back();
        const auto listed =
            place.kind == Waypoint::Kind::Term ? std::ranges::find(m_listed, place.index) : m_listed.end();
        if (listed == m_listed.end())
            box.addItem(placeName(*m_scene.project().labelling, place));
        box.setCurrentIndex(static_cast<int>(listed - m_listed.begin()));
    }
}

void RoutePanel::chooseEnds() {
    const int from = m_ends[0]->currentIndex();
    const int to = m_ends[1]->currentIndex();
    if (from < 0 || to < 0)
        return;
    Route route = m_scene.route(m_slot);
    route.waypoints.resize(std::max<std::size_t>(route.waypoints.size(), 2));
    if (from < countOf(m_listed))
        route.waypoints.front() = Waypoint::ofTerm(m_listed[from]);
    if (to < countOf(m_listed))
        route.waypoints.back() = Waypoint::ofTerm(m_listed[to]);
    if (route.waypoints.size() == 2)
        m_scene.connectPlaces(m_slot, route.waypoints.front(), route.waypoints.back());
    else
        m_scene.setRoute(m_slot, std::move(route));
}

void RoutePanel::refresh() {
    const LatentMap* map = m_scene.map();
    if (m_listed != termsOnMap())
        listTerms();
    setEnabled(map != nullptr);
    m_pick->setChecked(m_scene.pickingSlot() == m_slot);
    m_bend->setEnabled(m_scene.hasRoute(m_slot));
    m_clear->setEnabled(!m_scene.route(m_slot).waypoints.empty());
    if (!m_scene.hasRoute(m_slot)) {
        m_background.cancel();
        m_journey->setJourney({});
        return showHint(nextStep());
    }
    m_background.request(
        [this, model = m_scene.project().model, samples = m_scene.project().samples, route = m_scene.route(m_slot)] {
            return [this, journey = travel(*model, *samples, route)] {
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
    if (m_scene.pickingSlot() == m_slot)
        return m_scene.route(m_slot).waypoints.empty() ? tr("Click where the route starts: a name, a dot or a spot.")
                                                       : tr("Now click where it ends.");
    if (m_slot > 0)
        return tr("Make a second route to compare two ways. Drag a route's line to bend it.");
    return m_listed.size() > 1
               ? tr("Drag from one name on the map to another, and watch the picture change on the way.")
               : tr("Drag across the map with Shift held, and watch the picture change on the way.");
}

} // namespace fuzzyscope
