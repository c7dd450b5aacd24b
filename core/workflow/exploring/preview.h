#pragma once

#include "core/exploring/generation.h"
#include "core/exploring/plane.h"
#include "core/fuzzy/route.h"
#include "core/workflow/project_state.h"

namespace fuzzyscope {

/// A model with its samples, and its map as the user has turned it. It is cheap to copy, and safe on any thread.
struct Atlas {
    /// The project must have a model. A plane that does not fit it is taken for the first.
    explicit Atlas(const ProjectState& project, const Plane& plane = {});

    std::shared_ptr<const Model> model;
    std::shared_ptr<const SampleSet> samples;
    std::shared_ptr<const LatentMap> map;
};

// A model of embeddings cannot draw, so the picture of the nearest sample stands in for what it decodes.

/// The samples nearest to a latent vector of the map, the nearest first.
std::vector<int> nearestSamples(const LatentMap& map, std::span<const float> latent, int count, int leftOut = -1);

/// What the model makes of a sample or of a spot.
struct Inspection {
    Waypoint place;
    /// One image, or one vector.
    SampleSet decoded;
    std::vector<double> memberships;
    std::vector<int> neighbours;
    /// As the model knows it, whichever plane the map shows.
    std::vector<float> latent;
};

inline constexpr int neighboursShown = 10;

Inspection inspect(const Atlas& atlas, const Waypoint& place);

inline constexpr int picturesPerRoute = 32;

/// What the model sees along a route.
struct Journey {
    SampleSet pictures;
    /// A row for each of many even steps, and a column for each term.
    Matrix memberships;
};

Journey travel(const Atlas& atlas, const Route& route, int pictures = picturesPerRoute);

/// A picture for each spot of the map.
SampleSet picturesOfSpots(const Atlas& atlas, std::span<const Spot> spots);

struct Generated {
    SampleSet pictures;
    Draws draws;
};

/// Throws if the expression cannot be read.
Generated generate(const Atlas& atlas, const Vocabulary& vocabulary, const std::string& expression, int count,
                   std::uint64_t seed);

} // namespace fuzzyscope
