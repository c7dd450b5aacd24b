#pragma once

#include "core/fuzzy/route.h"
#include "core/workflow/project_state.h"

namespace fuzzyscope {

// A model of embeddings cannot draw, so the picture of the nearest sample stands in for what it decodes.

/// What the model makes of a sample or of a spot.
struct Inspection {
    Waypoint place;
    /// One image, or one vector.
    SampleSet decoded;
    std::vector<double> memberships;
};

Inspection inspect(const Model& model, const SampleSet& samples, const Waypoint& place);

inline constexpr int picturesPerRoute = 9;

/// What the model sees along a route.
struct Journey {
    SampleSet pictures;
    /// A row for each of many even steps, and a column for each term.
    Matrix memberships;
};

Journey travel(const Model& model, const SampleSet& samples, const Route& route);

} // namespace fuzzyscope
