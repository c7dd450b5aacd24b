#pragma once

#include "core/fuzzy/latent_map.h"

namespace fuzzyscope {

/// A place that a route passes. One that is tied to a term or a sample follows it while the map trains.
struct Waypoint {
    enum class Kind { Spot, Term, Sample };

    Kind kind = Kind::Spot;
    int index = 0;
    /// For a term, how far from its centre it lies.
    Spot spot;

    static Waypoint at(Spot spot) { return {Kind::Spot, 0, spot}; }
    static Waypoint ofTerm(int term) { return {Kind::Term, term, {}}; }
    static Waypoint ofSample(int sample) { return {Kind::Sample, sample, {}}; }

    /// False while the map has not placed the term or the sample.
    bool isOn(const LatentMap& map) const;
    Spot spotOn(const LatentMap& map) const;
    std::vector<float> latentOn(const LatentMap& map, const StyleField& field) const;
    bool operator==(const Waypoint&) const = default;
};

/// How a route's way is found. Each keeps to where the samples are.
struct Guide {
    enum class Kind { Samples, KeepTo, Avoid };

    Kind kind = Kind::Samples;
    int term = noTerm;

    bool operator==(const Guide&) const = default;
};

struct Route {
    std::vector<Waypoint> waypoints;
    /// With one, the waypoints between the ends are found anew whenever the map changes.
    std::optional<Guide> guide;
    /// Added to the dimensions that neither the terms nor the map have. It may be shorter than those.
    std::vector<float> style;

    /// Whether it has two ends and the map has placed all of its waypoints.
    bool isOn(const LatentMap& map) const;

    /// `count` spots from end to end, evenly spaced.
    std::vector<Spot> spots(const LatentMap& map, int count) const;
    /// The latent vectors of those.
    Matrix travel(const LatentMap& map, const StyleField& field, int count) const;

    /// The same stops, each with the style of the samples around it. Style partly tells the class, so a stop inside a
    /// third class would not look like it with the style of the route's ends. A sample's own quirks fade along its leg.
    Matrix travelInLocalStyle(const LatentMap& map, const StyleField& field, int count) const;

    /// Adds a waypoint beside the middle of the longest leg, on the side that faces away from the map's origin.
    void bend(const LatentMap& map);
    bool operator==(const Route&) const = default;
};

/// The first dimension that carries nothing but style.
inline int firstStyleAxis(const LatentMap& map) {
    return std::max(2, map.terms.dimensions());
}

/// The fewest corners of a line that stay within `tolerance` of it, by Douglas and Peucker's method.
std::vector<Spot> simplified(std::span<const Spot> line, double tolerance);

} // namespace fuzzyscope
