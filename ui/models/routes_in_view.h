#pragma once

#include "core/fuzzy/route.h"
#include <QObject>
#include <array>

namespace fuzzyscope {

/// The routes on a map, with the one that is being picked and the traveller on each.
class RoutesInView : public QObject {
    Q_OBJECT

public:
    static constexpr int slotCount = 2;

    /// Null for none. Guided routes find their way again, which is not signalled: the map's own change is.
    void setMap(std::shared_ptr<const LatentMap> map);
    void clear();

    /// An unused slot holds a route without waypoints.
    const Route& at(int slot) const { return m_routes.at(slot); }
    bool has(int slot) const { return m_map && at(slot).isOn(*m_map); }
    void set(int slot, Route route);
    /// Gives the route these ends and no other waypoint, and bends it if it would hide the other one.
    void connectPlaces(int slot, const Waypoint& from, const Waypoint& to);
    std::optional<int> freeSlot() const;

    /// The slot whose ends the next clicks on the map choose. If picking ends half way, the old route comes back.
    std::optional<int> pickingSlot() const { return m_pickingSlot; }
    void setPickingSlot(std::optional<int> slot);

    /// Which of its pictures the route has been scrubbed to.
    int stopOf(int slot) const { return m_stops.at(slot); }
    void setStop(int slot, int stop);

Q_SIGNALS:
    void changed(int slot);
    void pickingChanged();
    void scrubbed();

private:
    std::shared_ptr<const LatentMap> m_map;
    std::array<Route, slotCount> m_routes;
    std::array<int, slotCount> m_stops{};
    std::optional<int> m_pickingSlot;
    Route m_beforePicking;
};

} // namespace fuzzyscope
