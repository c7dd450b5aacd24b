#include "core/fuzzy/route.h"

#include <numeric>

namespace fuzzyscope {
namespace {

std::vector<double> legLengths(const Route& route, const LatentMap& map) {
    std::vector<double> lengths;
    for (int leg = 0; leg + 1 < countOf(route.waypoints); ++leg) {
        const Spot from = route.waypoints[leg].spotOn(map);
        const Spot to = route.waypoints[leg + 1].spotOn(map);
        // Two samples on one spot still differ in style, so no leg counts as empty.
        lengths.push_back(std::max(distance(from, to), 1e-9));
    }
    return lengths;
}

} // namespace

bool Waypoint::isOn(const LatentMap& map) const {
    if (kind == Kind::Term)
        return map.terms.has(index);
    return kind == Kind::Spot || (index < map.positions.rows && map.isPlaced(index));
}

Spot Waypoint::spotOn(const LatentMap& map) const {
    if (kind == Kind::Spot)
        return spot;
    return spotOf((kind == Kind::Term ? map.terms.centres : map.positions).row(index));
}

std::vector<float> Waypoint::latentOn(const LatentMap& map) const {
    if (kind == Kind::Sample)
        return {map.positions.row(index).begin(), map.positions.row(index).end()};
    std::vector<float> latent = map.lift(spotOn(map));
    if (kind == Kind::Term)
        std::ranges::copy(map.terms.centres.row(index), latent.begin());
    return latent;
}

bool Route::isOn(const LatentMap& map) const {
    return waypoints.size() >= 2 &&
           std::ranges::all_of(waypoints, [&](const Waypoint& waypoint) { return waypoint.isOn(map); });
}

Matrix Route::travel(const LatentMap& map, int count) const {
    std::vector<std::vector<float>> corners;
    corners.reserve(waypoints.size());
    for (const Waypoint& waypoint : waypoints)
        corners.push_back(waypoint.latentOn(map));
    const std::vector<double> lengths = legLengths(*this, map);
    const double total = std::accumulate(lengths.begin(), lengths.end(), 0.0);

    Matrix stops(count, map.positions.columns);
    int leg = 0;
    double legStart = 0;
    for (int stop = 0; stop < count; ++stop) {
        const double covered = total * stop / std::max(count - 1, 1);
        while (leg + 1 < countOf(lengths) && covered > legStart + lengths[leg])
            legStart += lengths[leg++];
        const auto share = static_cast<float>(std::min((covered - legStart) / lengths[leg], 1.0));
        for (int axis = 0; axis < stops.columns; ++axis)
            stops(stop, axis) = std::lerp(corners[leg][axis], corners[leg + 1][axis], share);
    }
    return stops;
}

Matrix Route::travelInLocalStyle(const LatentMap& map, int count) const {
    Route plain;
    for (const Waypoint& waypoint : waypoints)
        plain.waypoints.push_back(Waypoint::at(waypoint.spotOn(map)));
    const Matrix withoutQuirks = plain.travel(map, count);
    Matrix stops = travel(map, count);
    for (int stop = 0; stop < count; ++stop) {
        const std::vector<float> local = map.lift(spotOf(stops.row(stop)));
        for (int axis = std::max(2, map.terms.dimensions()); axis < stops.columns; ++axis)
            stops(stop, axis) += local[axis] - withoutQuirks(stop, axis);
    }
    return stops;
}

void Route::bend(const LatentMap& map) {
    const std::vector<double> lengths = legLengths(*this, map);
    const auto leg = std::ranges::max_element(lengths) - lengths.begin();
    const Spot from = waypoints[leg].spotOn(map);
    const Spot to = waypoints[leg + 1].spotOn(map);
    const Spot middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
    const Spot side{from.y - to.y, to.x - from.x};
    const double reach = side.x * middle.x + side.y * middle.y < 0 ? -0.5 : 0.5;
    waypoints.insert(waypoints.begin() + leg + 1, Waypoint::at({middle.x + reach * side.x, middle.y + reach * side.y}));
}

} // namespace fuzzyscope
