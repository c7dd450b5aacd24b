#include "core/fuzzy/latent_map.h"

namespace fuzzyscope {

std::vector<float> LatentMap::lift(Spot spot) const {
    const int neighbourCount = std::clamp(positions.rows / 100, 16, 128);
    std::vector<float> latent(std::max(positions.columns, 2));
    latent[0] = static_cast<float>(spot.x);
    latent[1] = static_cast<float>(spot.y);
    latent.resize(positions.columns);
    if (positions.columns <= 2)
        return latent;

    std::vector<std::pair<float, int>> nearest;
    nearest.reserve(positions.rows);
    for (int sample = 0; sample < positions.rows; ++sample) {
        const float dx = positions(sample, 0) - latent[0];
        const float dy = positions(sample, 1) - latent[1];
        if (isPlaced(sample))
            nearest.emplace_back(dx * dx + dy * dy, sample);
    }
    const int count = std::min(neighbourCount, countOf(nearest));
    std::ranges::partial_sort(nearest, nearest.begin() + count);
    for (int rank = 0; rank < count; ++rank)
        for (int axis = 2; axis < positions.columns; ++axis)
            latent[axis] += positions(nearest[rank].second, axis) / static_cast<float>(count);
    return latent;
}

} // namespace fuzzyscope
