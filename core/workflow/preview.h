#pragma once

#include "core/fuzzy/route.h"
#include "core/workflow/project_state.h"

namespace fuzzyscope {

/// What the model makes of a sample or of a spot.
struct Inspection {
    Waypoint place;
    /// Empty for a spot.
    ImageSet original;
    ImageSet decoded;
    std::vector<double> memberships;
};

Inspection inspect(const Model& model, const ImageSet& samples, const Waypoint& place);

inline constexpr int picturesPerRoute = 9;

/// What the model sees along a route.
struct Journey {
    ImageSet pictures;
    /// A row for each of many even steps, and a column for each term.
    Matrix memberships;
};

Journey travel(const Model& model, const Route& route);

} // namespace fuzzyscope
