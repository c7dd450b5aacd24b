#include "ui/plots/map_pointer.h"

namespace fuzzyscope {

MapPointer::MapPointer(Plot& plot, Scene& scene, const PointCloud& points, const ThumbnailOverlay& thumbnails,
                       const NameOverlay& names, const RouteOverlay& routes)
    : Overlay(plot, scene, Layer::Quick), m_points(points), m_thumbnails(thumbnails), m_names(names), m_routes(routes) {
    connect(&plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        if (event->buttons() == Qt::NoButton)
            hover(event->position());
    });
    connect(&scene, &Scene::projectReplaced, this, [this] { m_dragged.reset(); });
}

double MapPointer::selectTest(const QPointF& /*pixel*/, bool /*onlySelectable*/, QVariant* /*details*/) const {
    return m_scene.map() == nullptr || m_scene.moment() || !m_makesRoutes ? -1 : 0;
}

Waypoint MapPointer::placeAt(QPointF pixel) const {
    if (const std::optional<int> term = m_names.termAt(pixel))
        return Waypoint::ofTerm(*term);
    if (const std::optional<int> sample = m_thumbnails.sampleAt(pixel))
        return Waypoint::ofSample(*sample);
    if (const std::optional<int> sample = m_points.sampleAt(pixel))
        return Waypoint::ofSample(*sample);
    return Waypoint::at(toSpot(pixel));
}

void MapPointer::hover(QPointF pixel) {
    if (m_scene.map() == nullptr || !clipRect().contains(pixel.toPoint()))
        return;
    // A spot of the past cannot be decoded.
    if (const Waypoint place = placeAt(pixel); !m_scene.moment() || place.kind == Waypoint::Kind::Sample)
        m_scene.setInspected(place);
    const bool grabs = m_names.termAt(pixel) || m_routes.waypointAt(pixel) || m_routes.legAt(pixel);
    if (m_scene.routes().pickingSlot())
        m_plot.setCursor(Qt::CrossCursor);
    else
        m_plot.setCursor(grabs ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void MapPointer::mousePressEvent(QMouseEvent* event, const QVariant& /*details*/) {
    const std::optional<int> picking = m_scene.routes().pickingSlot();
    if (event->button() != Qt::LeftButton)
        event->setAccepted(event->button() == Qt::RightButton && removeWaypointAt(event->position()));
    else if (picking)
        pickEnd(*picking, event->position());
    else
        event->setAccepted(beginDrag(event->position(), event->modifiers().testFlag(Qt::ShiftModifier)));
}

void MapPointer::pickEnd(int slot, QPointF pixel) {
    const Waypoint place = placeAt(pixel);
    if (const Route& route = m_scene.routes().at(slot); route.waypoints.size() == 1) {
        m_scene.routes().connectPlaces(slot, route.waypoints[0], place);
        m_scene.routes().setPickingSlot(std::nullopt);
    } else {
        // The other end follows by a second click, or by dragging on from here.
        m_scene.routes().set(slot, {{place}});
        m_dragged = Drag{{slot, 1}, {{place, place}}, true};
    }
}

bool MapPointer::beginDrag(QPointF pixel, bool forceNewRoute) {
    const std::optional<RouteOverlay::Part> waypoint = m_routes.waypointAt(pixel);
    const std::optional<RouteOverlay::Part> leg = m_routes.legAt(pixel);
    const std::optional<int> freeSlot = m_scene.routes().freeSlot();
    // From a name where a route starts, a second one can start too. A waypoint anywhere else is moved.
    const bool movesWaypoint = waypoint && !(freeSlot && waypoint->index == 0 && m_names.termAt(pixel));
    if (forceNewRoute || (m_names.termAt(pixel) && !movesWaypoint)) {
        const Waypoint place = placeAt(pixel);
        m_dragged = Drag{{freeSlot.value_or(RoutesInView::slotCount - 1), 1}, {{place, place}}, true};
    } else if (waypoint) {
        m_dragged = Drag{*waypoint, m_scene.routes().at(waypoint->slot)};
    } else if (leg) {
        Route route = m_scene.routes().at(leg->slot);
        route.waypoints.insert(route.waypoints.begin() + leg->index + 1, Waypoint::at(toSpot(pixel)));
        m_dragged = Drag{{leg->slot, leg->index + 1}, std::move(route)};
    }
    // Taking hold of a found way makes it the user's own. Only its ends can move without that.
    if (m_dragged && m_dragged->waypoint.index > 0 &&
        m_dragged->waypoint.index + 1 < countOf(m_dragged->route.waypoints))
        m_dragged->route.guide.reset();
    return m_dragged.has_value();
}

void MapPointer::mouseMoveEvent(QMouseEvent* event, const QPointF& start) {
    constexpr double snapReach = 14;
    const QPointF pixel = event->position();
    if (!m_dragged || (!m_dragged->moved && QLineF(start, pixel).length() < 4))
        return;
    m_dragged->moved = true;
    const auto [slot, index] = m_dragged->waypoint;
    std::vector<Waypoint>& waypoints = m_dragged->route.waypoints;
    // A drag passes over thousands of samples, and snapping to each would make the pictures flicker.
    const std::optional<int> term =
        index == 0 || index + 1 == countOf(waypoints) ? m_names.termAt(pixel, snapReach) : std::nullopt;
    waypoints[index] = term ? Waypoint::ofTerm(*term) : Waypoint::at(toSpot(pixel));
    m_scene.routes().set(slot, m_dragged->route);
    m_scene.setInspected(waypoints[index]);
}

void MapPointer::mouseReleaseEvent(QMouseEvent* /*event*/, const QPointF& /*start*/) {
    const std::optional<Drag> drag = std::exchange(m_dragged, std::nullopt);
    if (!drag || !drag->moved || !drag->isNew)
        return;
    const std::vector<Waypoint>& ends = drag->route.waypoints;
    if (ends[0] == ends[1])
        m_scene.routes().set(drag->waypoint.slot, {});
    else
        m_scene.routes().connectPlaces(drag->waypoint.slot, ends[0], ends[1]);
    m_scene.routes().setPickingSlot(std::nullopt);
}

void MapPointer::mouseDoubleClickEvent(QMouseEvent* event, const QVariant& /*details*/) {
    event->setAccepted(removeWaypointAt(event->position()));
}

bool MapPointer::removeWaypointAt(QPointF pixel) {
    const std::optional<RouteOverlay::Part> waypoint = m_routes.waypointAt(pixel);
    if (!waypoint || waypoint->index == 0 ||
        waypoint->index + 1 == countOf(m_scene.routes().at(waypoint->slot).waypoints))
        return false;
    Route route = m_scene.routes().at(waypoint->slot);
    route.guide.reset();
    route.waypoints.erase(route.waypoints.begin() + waypoint->index);
    m_scene.routes().set(waypoint->slot, std::move(route));
    return true;
}

} // namespace fuzzyscope
