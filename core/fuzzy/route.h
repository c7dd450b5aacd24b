#pragma once

#include "core/fuzzy/latent_map.h"

namespace fuzzyscope {

/// A place that a route passes. One that is tied to a term or a sample follows it while the map trains.
struct Waypoint {
    enum class Kind { Spot, Term, Sample };

    Kind kind = Kind::Spot;
    int index = 0;
    Spot spot;

    static Waypoint at(Spot spot) { return {Kind::Spot, 0, spot}; }
    static Waypoint ofTerm(int term) { return {Kind::Term, term, {}}; }
    static Waypoint ofSample(int sample) { return {Kind::Sample, sample, {}}; }

    /// False while the map has not placed the term or the sample.
    bool isOn(const LatentMap& map) const;
    Spot spotOn(const LatentMap& map) const;
    std::vector<float> latentOn(const LatentMap& map) const;
    bool operator==(const Waypoint&) const = default;
};

struct Route {
    std::vector<Waypoint> waypoints;

    /// Whether it has two ends and the map has placed all of its waypoints.
    bool isOn(const LatentMap& map) const;

    /// `count` latent vectors from end to end, evenly spaced on the map.
    Matrix travel(const LatentMap& map, int count) const;

    /// The same stops, each with the style of the samples around it. Style partly tells the class, so a stop inside a
    /// third class would not look like it with the style of the route's ends. A sample's own quirks fade along its leg.
    Matrix travelInLocalStyle(const LatentMap& map, int count) const;

    /// Adds a waypoint beside the middle of the longest leg, on the side that faces away from the map's origin.
    void bend(const LatentMap& map);
    bool operator==(const Route&) const = default;
};

} // namespace fuzzyscope
