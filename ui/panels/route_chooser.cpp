#include "ui/panels/route_chooser.h"

#include "ui/models/look.h"
#include "ui/panels/widgets.h"
#include <QHBoxLayout>

namespace fuzzyscope {

RouteChooser::RouteChooser(Scene& scene, int slot, QWidget* parent)
    : QWidget(parent), m_scene(scene),
      m_slot(slot), m_ends{narrowBox("from", tr("Start of the route")), narrowBox("to", tr("End of the route"))},
      m_way(narrowBox("way", tr("How the way is found"), 8)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(plainLabel(tr("From")));
    row->addWidget(m_ends[0], 3);
    row->addWidget(plainLabel(tr("to")));
    row->addWidget(m_ends[1], 3);
    row->addWidget(m_way, 6);
    m_way->setMaxVisibleItems(24);

    for (QComboBox* box : m_ends) {
        box->setPlaceholderText("…");
        connect(box, &QComboBox::activated, this, &RouteChooser::chooseEnds);
    }
    connect(m_way, &QComboBox::activated, this, &RouteChooser::chooseWay);
    connect(&scene, &Scene::labellingChanged, this, &RouteChooser::listTerms);
    connect(&scene, &Scene::modelChanged, this, [this] {
        if (m_listed != termsOnMap())
            listTerms();
    });
    connect(&scene.routes(), &RoutesInView::changed, this, [this](int changed) {
        if (changed == m_slot)
            showRoute();
    });
}

std::vector<int> RouteChooser::termsOnMap() const {
    std::vector<int> terms = m_scene.vocabulary().termsInUse();
    std::erase_if(terms, [&](int term) { return m_scene.map() == nullptr || !m_scene.map()->terms.has(term); });
    return inReadingOrder(m_scene.vocabulary(), terms);
}

void RouteChooser::listTerms() {
    m_listed = termsOnMap();
    for (QComboBox* box : m_ends) {
        box->clear();
        for (const int term : m_listed)
            box->addItem(termName(m_scene.vocabulary(), term));
    }
    m_way->clear();
    m_way->addItems({tr("straight"), tr("through samples")});
    m_guides = {std::nullopt, Guide()};
    for (const auto& [kind, text] :
         {std::pair(Guide::Kind::Avoid, tr("avoiding %1")), std::pair(Guide::Kind::KeepTo, tr("keeping to %1"))}) {
        for (const int term : m_listed) {
            m_way->addItem(text.arg(termName(m_scene.vocabulary(), term)));
            m_guides.emplace_back(Guide{kind, term});
        }
    }
    showRoute();
}

/// An end that is a sample or a spot shows as one more entry, after the terms.
void RouteChooser::showRoute() {
    const Route& route = m_scene.routes().at(m_slot);
    m_way->setItemText(0, !route.guide && route.waypoints.size() > 2 ? tr("by hand") : tr("straight"));
    m_way->setCurrentIndex(static_cast<int>(std::ranges::find(m_guides, route.guide) - m_guides.begin()));

    const std::vector<Waypoint>& waypoints = route.waypoints;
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

void RouteChooser::chooseEnds() {
    const int from = m_ends[0]->currentIndex();
    const int to = m_ends[1]->currentIndex();
    if (from < 0 || to < 0)
        return;
    Route route = m_scene.routes().at(m_slot);
    route.waypoints.resize(std::max<std::size_t>(route.waypoints.size(), 2));
    if (from < countOf(m_listed))
        route.waypoints.front() = Waypoint::ofTerm(m_listed[from]);
    if (to < countOf(m_listed))
        route.waypoints.back() = Waypoint::ofTerm(m_listed[to]);
    if (route.waypoints.size() == 2)
        m_scene.routes().connectPlaces(m_slot, route.waypoints.front(), route.waypoints.back());
    else
        m_scene.routes().set(m_slot, std::move(route));
}

void RouteChooser::chooseWay(int index) {
    Route route = m_scene.routes().at(m_slot);
    route.guide = m_guides.at(index);
    if (route.waypoints.size() > 2)
        route.waypoints = {route.waypoints.front(), route.waypoints.back()};
    if (!route.waypoints.empty() && route.waypoints.back().kind == Waypoint::Kind::Term)
        route.waypoints.back().spot = {};
    m_scene.routes().set(m_slot, std::move(route));
}

} // namespace fuzzyscope
