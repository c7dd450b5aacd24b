#include "core/project/route_store.h"

#include "core/project/json_fields.h"
#include "core/project/project_file.h"

namespace fuzzyscope {

template <>
struct Names<Waypoint::Kind> {
    static constexpr std::array list{"spot", "term", "sample"};
};

template <>
struct Names<Guide::Kind> {
    static constexpr std::array list{"samples", "keep_to", "avoid"};
};

template <typename Visit>
void forEachField(Waypoint& waypoint, const Visit& visit) {
    visit("kind", waypoint.kind);
    visit("index", waypoint.index);
    visit("x", waypoint.spot.x);
    visit("y", waypoint.spot.y);
}

template <typename Visit>
void forEachField(Guide& guide, const Visit& visit) {
    visit("kind", guide.kind);
    visit("term", guide.term);
}

template <typename Visit>
void forEachField(SavedRoute& saved, const Visit& visit) {
    visit("waypoints", saved.route.waypoints);
    visit("guide", saved.route.guide);
    visit("style", saved.route.style);
    visit("x_axis", saved.plane.x);
    visit("y_axis", saved.plane.y);
    visit("separated", saved.plane.separated);
}

SavedRoutes readRoutes(Database& database) {
    SavedRoutes routes;
    if (!database.hasTable("routes"))
        return routes;
    for (Statement row(database, "SELECT name, route FROM routes"); row.next();) {
        const auto saved = database.decoded([&] { return fromJson<SavedRoute>(row.text(1), "a saved route"); });
        const auto& [waypoints, guide, style] = saved.route;
        database.require(waypoints.size() >= 2 && std::ranges::min(waypoints, {}, &Waypoint::index).index >= 0 &&
                             (!guide || guide->kind == Guide::Kind::Samples || guide->term >= 0),
                         "a saved route leads nowhere");
        routes[row.text(0)] = saved;
    }
    return routes;
}

void writeRoute(Database& database, const std::string& name, const std::optional<SavedRoute>& saved) {
    addExploringTables(database);
    if (saved)
        Statement(database, "REPLACE INTO routes VALUES (?, ?)").run(name, toJson(*saved).dump());
    else
        Statement(database, "DELETE FROM routes WHERE name = ?").run(name);
}

} // namespace fuzzyscope
