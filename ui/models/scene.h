#pragma once

#include "core/fuzzy/route.h"
#include "core/workflow/project_state.h"

#include <QObject>

#include <set>

namespace fuzzyscope {

/// What the views of one project share: the project itself, the hidden terms, the routes and the place being inspected.
class Scene : public QObject {
    Q_OBJECT

public:
    static constexpr int routeSlots = 2;

    explicit Scene(QObject* parent = nullptr);

    /// Signals only what differs. Another project, or none, also resets the rest of the scene.
    void setProject(const std::optional<ProjectState>& project);
    const ProjectState& project() const { return m_project; }
    const Vocabulary& vocabulary() const { return m_project.labelling->vocabulary; }
    const Labels& labels() const { return m_project.labelling->labels; }
    /// Null until there is a model.
    const LatentMap* map() const { return m_project.model ? &m_project.model->map : nullptr; }

    /// noTerm stands for the samples that have no class.
    bool isShown(int term) const { return !m_hidden.contains(term); }
    void setShown(const std::vector<int>& terms, bool shown);

    /// An unused slot holds a route without waypoints.
    const Route& route(int slot) const { return m_routes.at(slot); }
    bool hasRoute(int slot) const { return map() != nullptr && route(slot).isOn(*map()); }
    void setRoute(int slot, Route route);
    /// Makes a straight route, and bends it if it would hide the other one.
    void connectPlaces(int slot, const Waypoint& from, const Waypoint& to);
    std::optional<int> freeSlot() const;

    /// The slot whose ends the next clicks on the map choose. If picking ends half way, the old route comes back.
    std::optional<int> pickingSlot() const { return m_pickingSlot; }
    void setPickingSlot(std::optional<int> slot);

    const std::optional<Waypoint>& inspected() const { return m_inspected; }
    void setInspected(const Waypoint& place);

Q_SIGNALS:
    void projectReplaced();
    void labellingChanged();
    void modelChanged();
    void shownChanged();
    void routeChanged(int slot);
    void pickingChanged();
    void inspectedChanged();

private:
    ProjectState m_project;
    std::set<int> m_hidden;
    std::array<Route, routeSlots> m_routes;
    std::optional<int> m_pickingSlot;
    Route m_routeBeforePicking;
    std::optional<Waypoint> m_inspected;
};

} // namespace fuzzyscope
