#pragma once

#include "core/fuzzy/latent_map.h"

namespace fuzzyscope {

/// Which plane of the terms' dimensions the map shows.
struct Plane {
    /// Counted from 0.
    int x = 0;
    int y = 1;
    /// With two or more terms here, it is the plane that sets their samples furthest apart.
    std::vector<int> separated;

    bool isFirst() const { return *this == Plane(); }
    /// Whether the layer has those axes, or those terms.
    bool fits(const TermLayer& terms) const;
    bool operator==(const Plane&) const = default;
};

/// The rotation that brings the plane to the front, for LatentMap::turned. The plane must fit.
Matrix rotationTo(const Plane& plane, const LatentMap& map);

} // namespace fuzzyscope
