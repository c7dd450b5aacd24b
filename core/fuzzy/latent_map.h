#pragma once

#include "core/fuzzy/term_layer.h"

namespace fuzzyscope {

/// Where the samples and the terms lie in the latent space. The map shows its first two dimensions.
struct LatentMap {
    /// The encoder's mean for each sample, or NaN for one that it has not seen yet.
    Matrix positions;
    TermLayer terms;
    /// Empty, unless the map was turned to show another plane. Then each row is one of its first dimensions, as a unit
    /// vector among the model's own.
    Matrix axes;

    bool isPlaced(int sample) const { return !std::isnan(positions(sample, 0)); }
    /// Turns the dimensions that the terms read. `rotation` is orthogonal, so no membership changes.
    LatentMap turned(const Matrix& rotation) const;
    /// Points of this map as the model knows them.
    Matrix unturned(Matrix latents) const;
};

/// What the dimensions that the map hides are like around each of its spots. It asks a few thousand samples, so its
/// cost does not grow with the data.
class StyleField {
public:
    /// `map` must outlive it.
    explicit StyleField(const LatentMap& map);

    /// The whole latent vector for a spot. The hidden dimensions are the mean of the nearest samples', so that the
    /// spot decodes to something like its neighbours.
    std::vector<float> lift(Spot spot) const;

private:
    const LatentMap& m_map;
    std::vector<int> m_samples;
    Matrix m_spots;
};

} // namespace fuzzyscope
