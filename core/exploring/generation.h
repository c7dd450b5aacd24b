#pragma once

#include "core/exploring/expression.h"
#include "core/fuzzy/latent_map.h"

namespace fuzzyscope {

inline constexpr int mostGenerated = 10'000;

struct Draws {
    Matrix latents;
    std::vector<float> truths;
};

/// New latent vectors from among the map's samples, the truest first. A place is drawn in proportion to how many
/// samples lie around it, times a power of the expression's truth there.
Draws drawLatents(const Expression& expression, const TermReader& terms, const LatentMap& map, int count,
                  std::uint64_t seed);

} // namespace fuzzyscope
