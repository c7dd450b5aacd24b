#include "ui/models/scene.h"

namespace fuzzyscope {
namespace {

const ProjectState& noProject() {
    static const ProjectState empty{.images = std::make_shared<ImageSet>(), .labelling = std::make_shared<Labelling>()};
    return empty;
}

} // namespace

Scene::Scene(QObject* parent) : QObject(parent), m_project(noProject()) {}

void Scene::setProject(const std::optional<ProjectState>& project) {
    const ProjectState old = std::exchange(m_project, project ? *project : noProject());
    const bool replaced = old.images != m_project.images;
    if (replaced) {
        m_hidden.clear();
        m_routes = {};
        m_pickingSlot.reset();
        m_inspected.reset();
        Q_EMIT projectReplaced();
    }
    if (replaced || old.labelling != m_project.labelling)
        Q_EMIT labellingChanged();
    if (replaced || old.model != m_project.model)
        Q_EMIT modelChanged();
}

void Scene::setShown(const std::vector<int>& terms, bool shown) {
    for (const int term : terms) {
        if (shown)
            m_hidden.erase(term);
        else
            m_hidden.insert(term);
    }
    Q_EMIT shownChanged();
}

void Scene::setRoute(int slot, Route route) {
    if (route == m_routes.at(slot))
        return;
    m_routes.at(slot) = std::move(route);
    Q_EMIT routeChanged(slot);
}

void Scene::connectPlaces(int slot, const Waypoint& from, const Waypoint& to) {
    Route route{{from, to}};
    const Route& other = m_routes.at(1 - slot);
    if (hasRoute(1 - slot) && (other == route || other == Route{{to, from}}))
        route.bend(*map());
    setRoute(slot, std::move(route));
}

std::optional<int> Scene::freeSlot() const {
    for (int slot = 0; slot < routeSlots; ++slot)
        if (!hasRoute(slot))
            return slot;
    return std::nullopt;
}

void Scene::setPickingSlot(std::optional<int> slot) {
    const std::optional<int> old = std::exchange(m_pickingSlot, slot);
    if (old == slot)
        return;
    if (old && route(*old).waypoints.size() == 1)
        setRoute(*old, m_routeBeforePicking);
    if (slot)
        m_routeBeforePicking = route(*slot);
    Q_EMIT pickingChanged();
}

void Scene::setInspected(const Waypoint& place) {
    if (std::exchange(m_inspected, place) != place)
        Q_EMIT inspectedChanged();
}

} // namespace fuzzyscope
