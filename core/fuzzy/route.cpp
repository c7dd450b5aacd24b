#include "core/fuzzy/route.h"

#include <functional>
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

/// `count` even steps along the route, blended from a vector for each of its waypoints.
Matrix blendedAlong(const Route& route, const LatentMap& map, int count,
                    const std::function<std::vector<float>(const Waypoint&)>& vectorOf) {
    std::vector<std::vector<float>> corners(route.waypoints.size());
    std::ranges::transform(route.waypoints, corners.begin(), vectorOf);
    const std::vector<double> lengths = legLengths(route, map);
    const double total = std::accumulate(lengths.begin(), lengths.end(), 0.0);

    Matrix stops(count, countOf(corners[0]));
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

double distanceToSegment(Spot spot, Spot from, Spot to) {
    const Spot leg{to.x - from.x, to.y - from.y};
    const double along = (spot.x - from.x) * leg.x + (spot.y - from.y) * leg.y;
    const double share = std::clamp(along / std::max(leg.x * leg.x + leg.y * leg.y, 1e-30), 0.0, 1.0);
    return distance(spot, {from.x + share * leg.x, from.y + share * leg.y});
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
    const Spot own = spotOf((kind == Kind::Term ? map.terms.centres : map.positions).row(index));
    return {own.x + spot.x, own.y + spot.y};
}

std::vector<float> Waypoint::latentOn(const LatentMap& map, const StyleField& field) const {
    if (kind == Kind::Sample)
        return {map.positions.row(index).begin(), map.positions.row(index).end()};
    std::vector<float> latent = field.lift(spotOn(map));
    if (kind == Kind::Term)
        for (int axis = 2; axis < map.terms.dimensions(); ++axis)
            latent[axis] = map.terms.centres(index, axis);
    return latent;
}

bool Route::isOn(const LatentMap& map) const {
    return waypoints.size() >= 2 &&
           std::ranges::all_of(waypoints, [&](const Waypoint& waypoint) { return waypoint.isOn(map); });
}

std::vector<Spot> Route::spots(const LatentMap& map, int count) const {
    const Matrix stops = blendedAlong(*this, map, count, [&](const Waypoint& waypoint) {
        const Spot spot = waypoint.spotOn(map);
        return std::vector{static_cast<float>(spot.x), static_cast<float>(spot.y)};
    });
    std::vector<Spot> all(count);
    for (int stop = 0; stop < count; ++stop)
        all[stop] = spotOf(stops.row(stop));
    return all;
}

Matrix Route::travel(const LatentMap& map, const StyleField& field, int count) const {
    return blendedAlong(*this, map, count, [&](const Waypoint& waypoint) { return waypoint.latentOn(map, field); });
}

Matrix Route::travelInLocalStyle(const LatentMap& map, const StyleField& field, int count) const {
    const Matrix withoutQuirks =
        blendedAlong(*this, map, count, [&](const Waypoint& waypoint) { return field.lift(waypoint.spotOn(map)); });
    Matrix stops = travel(map, field, count);
    const int first = firstStyleAxis(map);
    for (int stop = 0; stop < count && first < stops.columns; ++stop) {
        const std::vector<float> local = field.lift(spotOf(stops.row(stop)));
        for (int axis = first; axis < stops.columns; ++axis)
            stops(stop, axis) +=
                local[axis] - withoutQuirks(stop, axis) + (axis - first < countOf(style) ? style[axis - first] : 0);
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
    guide.reset();
    waypoints.insert(waypoints.begin() + leg + 1, Waypoint::at({middle.x + reach * side.x, middle.y + reach * side.y}));
}

std::vector<Spot> simplified(std::span<const Spot> line, double tolerance) {
    std::vector<Spot> corners{line.front()};
    // The ends of the stretches that are still to be looked at, the nearest last.
    std::vector<int> ends{countOf(line) - 1};
    for (int first = 0; !ends.empty();) {
        std::pair furthest(tolerance, 0);
        for (int index = first + 1; index < ends.back(); ++index)
            furthest = std::max(furthest, {distanceToSegment(line[index], line[first], line[ends.back()]), index});
        if (furthest.second > 0) {
            ends.push_back(furthest.second);
        } else {
            first = ends.back();
            ends.pop_back();
            corners.push_back(line[first]);
        }
    }
    return corners;
}

} // namespace fuzzyscope
