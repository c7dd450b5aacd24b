#include "ui/plots/route_sketcher.h"

namespace fuzzyscope {

double RouteSketcher::selectTest(const QPointF& /*pixel*/, bool /*onlySelectable*/, QVariant* /*details*/) const {
    return m_isActive && m_scene.map() != nullptr && !m_scene.moment() && !m_scene.routes().pickingSlot() ? 0 : -1;
}

void RouteSketcher::mousePressEvent(QMouseEvent* event, const QVariant& /*details*/) {
    event->setAccepted(event->button() == Qt::LeftButton);
    if (!event->isAccepted())
        return;
    m_slot = m_scene.routes().freeSlot().value_or(RoutesInView::slotCount - 1);
    m_trail = {toSpot(event->position())};
}

void RouteSketcher::mouseMoveEvent(QMouseEvent* event, const QPointF& start) {
    constexpr int mostCorners = 40;
    constexpr double snapReach = 10;
    if (!isDragging() || (m_trail.size() == 1 && QLineF(start, event->position()).length() < 4))
        return;
    m_trail.push_back(toSpot(event->position()));
    double tolerance = 2 / pixelsPerUnit();
    std::vector<Spot> corners = simplified(m_trail, tolerance);
    while (countOf(corners) > mostCorners)
        corners = simplified(m_trail, tolerance *= 1.5);

    Route route;
    std::ranges::transform(corners, std::back_inserter(route.waypoints), Waypoint::at);
    for (Waypoint* end : {&route.waypoints.front(), &route.waypoints.back()})
        if (const std::optional<int> term = m_names.termAt(toPixel(end->spot), snapReach))
            *end = Waypoint::ofTerm(*term);
    m_scene.routes().set(m_slot, std::move(route));
}

void RouteSketcher::mouseReleaseEvent(QMouseEvent* /*event*/, const QPointF& /*start*/) {
    m_trail.clear();
}

} // namespace fuzzyscope
