#include "ui/models/routes_in_view.h"

#include "core/exploring/route_finder.h"
#include <utility>

namespace fuzzyscope {

void RoutesInView::setMap(std::shared_ptr<const LatentMap> map) {
    m_map = std::move(map);
    for (Route& route : m_routes)
        if (m_map)
            route = withWayFound(route, *m_map);
}

void RoutesInView::clear() {
    m_routes = {};
    m_stops = {};
    m_pickingSlot.reset();
}

void RoutesInView::set(int slot, Route route) {
    const Route& old = at(slot);
    const bool keepsItsWay = route.guide == old.guide && route.waypoints == old.waypoints;
    if (m_map && !keepsItsWay)
        route = withWayFound(std::move(route), *m_map);
    if (route == old)
        return;
    m_routes.at(slot) = std::move(route);
    Q_EMIT changed(slot);
}

void RoutesInView::connectPlaces(int slot, const Waypoint& from, const Waypoint& to) {
    Route route{{from, to}, at(slot).guide, at(slot).style};
    const std::vector<Waypoint>& other = at(1 - slot).waypoints;
    if (!route.guide && has(1 - slot) && (other == route.waypoints || other == std::vector{to, from}))
        route.bend(*m_map);
    set(slot, std::move(route));
}

std::optional<int> RoutesInView::freeSlot() const {
    for (int slot = 0; slot < slotCount; ++slot)
        if (!has(slot))
            return slot;
    return std::nullopt;
}

void RoutesInView::setPickingSlot(std::optional<int> slot) {
    const std::optional<int> old = std::exchange(m_pickingSlot, slot);
    if (old == slot)
        return;
    if (old && at(*old).waypoints.size() == 1)
        set(*old, m_beforePicking);
    if (slot)
        m_beforePicking = at(*slot);
    Q_EMIT pickingChanged();
}

void RoutesInView::setStop(int slot, int stop) {
    if (std::exchange(m_stops.at(slot), stop) != stop)
        Q_EMIT scrubbed();
}

} // namespace fuzzyscope
