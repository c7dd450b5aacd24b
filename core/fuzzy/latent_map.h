#pragma once

#include "core/fuzzy/term_layer.h"

namespace fuzzyscope {

/// Where the samples and the terms lie in the latent space.
struct LatentMap {
    /// The encoder's mean for each sample, or NaN for one that it has not seen yet.
    Matrix positions;
    TermLayer terms;

    bool isPlaced(int sample) const { return !std::isnan(positions(sample, 0)); }

    /// The whole latent vector for a spot. The dimensions that the map hides are the mean of the nearest samples',
    /// so that the spot decodes to something like its neighbours.
    std::vector<float> lift(Spot spot) const;
};

} // namespace fuzzyscope
