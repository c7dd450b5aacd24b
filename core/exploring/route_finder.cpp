#include "core/exploring/route_finder.h"

#include "core/base/ranks.h"

#include <array>
#include <numeric>
#include <queue>

namespace fuzzyscope {

namespace {

constexpr int gridSide = 80;

/// Square cells over the samples and the ends of a route.
class WayGrid {
public:
    WayGrid(const std::vector<Spot>& samples, Spot from, Spot to) {
        const auto rangeOf = [&](double Spot::*axis) {
            std::vector<double> values{from.*axis};
            for (const Spot spot : samples)
                values.push_back(spot.*axis);
            return std::minmax({quantileOf(values, 0.001), quantileOf(values, 0.999), from.*axis, to.*axis});
        };
        const auto [left, right] = rangeOf(&Spot::x);
        const auto [bottom, top] = rangeOf(&Spot::y);
        m_step = 1.1 * std::max({right - left, top - bottom, 1e-6}) / gridSide;
        m_corner = {(left + right - m_step * gridSide) / 2, (bottom + top - m_step * gridSide) / 2};
    }

    double step() const { return m_step; }
    /// Spots beyond the grid count for its edge.
    int cellOf(Spot spot) const {
        const auto place = [&](double offset) {
            return static_cast<int>(std::clamp(offset / m_step, 0.0, gridSide - 1.0));
        };
        return place(spot.y - m_corner.y) * gridSide + place(spot.x - m_corner.x);
    }
    Spot middleOf(int cell) const {
        const auto [row, column] = std::div(cell, gridSide);
        return {m_corner.x + (column + 0.5) * m_step, m_corner.y + (row + 0.5) * m_step};
    }

private:
    Spot m_corner;
    double m_step;
};

/// 1 where samples lie as densely as around a usual one, and more in emptier space.
std::vector<double> emptinessOf(const WayGrid& grid, const std::vector<Spot>& samples) {
    std::vector<double> density(gridSide * gridSide);
    for (const Spot spot : samples)
        ++density[grid.cellOf(spot)];
    // Fewer samples need a wider blur.
    const int passes = std::clamp(4000 / std::max(countOf(samples), 1), 3, 16);
    for (int pass = 0; pass < 2 * passes; ++pass) {
        const std::vector<double> old = density;
        const int stride = pass % 2 == 0 ? 1 : gridSide;
        for (int cell = 0; cell < countOf(density); ++cell) {
            const int place = cell / stride % gridSide;
            density[cell] = (2 * old[cell] + old[place > 0 ? cell - stride : cell] +
                             old[place + 1 < gridSide ? cell + stride : cell]) /
                            4;
        }
    }
    std::vector<double> atSamples{1e-9};
    for (const Spot spot : samples)
        atSamples.push_back(density[grid.cellOf(spot)]);
    const double usual = quantileOf(atSamples, 0.5);
    for (double& value : density)
        value = std::pow(std::min(value / usual, 1.0) + 1e-3, -0.4);
    return density;
}

void chargeForTerm(std::vector<double>& costs, const WayGrid& grid, const Guide& guide, const TermLayer& terms) {
    if (guide.kind == Guide::Kind::Samples || !terms.has(guide.term))
        return;
    const TermLayer flat = terms.flattened();
    for (int cell = 0; cell < countOf(costs); ++cell) {
        const Spot spot = grid.middleOf(cell);
        const double membership =
            flat.membership(guide.term, std::array{static_cast<float>(spot.x), static_cast<float>(spot.y)});
        // The logarithm still tells near from far where the membership is all but 0.
        costs[cell] *= guide.kind == Guide::Kind::Avoid ? 1 + 200 * membership : 1 - 20 * std::log(membership + 1e-30);
    }
}

/// From a term's centre to the tenth of its samples that best obeys the guide.
Spot offsetWithin(int term, const Guide& guide, const std::vector<Spot>& samples, const TermLayer& terms) {
    if (guide.kind == Guide::Kind::Samples || guide.term == term || !terms.has(guide.term))
        return {};
    const Ellipse own = terms.contour(term, 0.25);
    const Ellipse other = terms.contour(guide.term, 0.5);
    std::vector<Spot> inside;
    std::ranges::copy_if(samples, std::back_inserter(inside), [&](Spot spot) { return own.radiusAt(spot) <= 1; });
    const double sign = guide.kind == Guide::Kind::Avoid ? -1 : 1;
    const auto best = lowestOf(countOf(inside), countOf(inside) / 10,
                               [&](int index) { return static_cast<float>(sign * other.radiusAt(inside[index])); });
    Spot offset;
    for (const auto& [score, index] : best)
        offset = {offset.x + (inside[index].x - own.centre.x) / countOf(best),
                  offset.y + (inside[index].y - own.centre.y) / countOf(best)};
    return offset;
}

/// Dijkstra's search, with a knight's moves beside a king's so that no direction is much dearer than it is long.
std::vector<int> cheapestCells(const std::vector<double>& costs, int from, int to) {
    std::vector<double> spent(costs.size(), HUGE_VAL);
    std::vector<int> before(costs.size(), from);
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open;
    open.emplace(spent[from] = 0, from);
    while (open.top().second != to) {
        const auto [sofar, cell] = open.top();
        open.pop();
        const auto [y, x] = std::div(cell, gridSide);
        for (int dy = std::max(-2, -y); dy <= std::min(2, gridSide - 1 - y) && sofar == spent[cell]; ++dy) {
            for (int dx = std::max(-2, -x); dx <= std::min(2, gridSide - 1 - x); ++dx) {
                const int next = cell + dy * gridSide + dx;
                const double total = sofar + std::sqrt(dx * dx + dy * dy) * (costs[cell] + costs[next]);
                if ((dx % 2 != 0 || dy % 2 != 0) && total < spent[next]) {
                    open.emplace(spent[next] = total, next);
                    before[next] = cell;
                }
            }
        }
    }
    std::vector<int> cells{to};
    while (cells.back() != from)
        cells.push_back(before[cells.back()]);
    std::ranges::reverse(cells);
    return cells;
}

} // namespace

Route withWayFound(Route route, const LatentMap& map) {
    if (!route.guide || !route.isOn(map))
        return route;
    route.waypoints.erase(route.waypoints.begin() + 1, route.waypoints.end() - 1);
    std::vector<Spot> samples;
    for (const int sample : scatteredAmong(map.positions.rows, 20'000))
        if (map.isPlaced(sample))
            samples.push_back(spotOf(map.positions.row(sample)));
    if (Waypoint& end = route.waypoints.back(); end.kind == Waypoint::Kind::Term)
        end.spot = offsetWithin(end.index, *route.guide, samples, map.terms);
    const Spot from = route.waypoints.front().spotOn(map);
    const Spot to = route.waypoints.back().spotOn(map);
    const WayGrid grid(samples, from, to);
    std::vector<double> costs = emptinessOf(grid, samples);
    chargeForTerm(costs, grid, *route.guide, map.terms);
    if (!std::isfinite(std::accumulate(costs.begin(), costs.end(), 0.0)))
        return route;

    std::vector<Spot> line{from};
    for (const int cell : cheapestCells(costs, grid.cellOf(from), grid.cellOf(to)))
        line.push_back(grid.middleOf(cell));
    line.push_back(to);
    const std::vector<Spot> corners = simplified(line, grid.step());
    for (const Spot corner : std::span(corners).subspan(1, corners.size() - 2))
        route.waypoints.insert(route.waypoints.end() - 1, Waypoint::at(corner));
    return route;
}

} // namespace fuzzyscope
