#pragma once

#include <cmath>
#include <span>

namespace fuzzyscope {

/// A point on the map: the first two dimensions of the latent space.
struct Spot {
    double x = 0;
    double y = 0;

    bool operator==(const Spot&) const = default;
};

inline double distance(Spot a, Spot b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

inline Spot spotOf(std::span<const float> latent) {
    return {latent[0], latent.size() > 1 ? latent[1] : 0};
}

struct Ellipse {
    Spot centre;
    double major = 0; ///< Half of the longer axis.
    double minor = 0;
    double angle = 0; ///< From the x axis to the longer axis, in radians.

    /// 1 on the outline, and less inside.
    double radiusAt(Spot spot) const {
        const double dx = spot.x - centre.x;
        const double dy = spot.y - centre.y;
        return std::hypot((std::cos(angle) * dx + std::sin(angle) * dy) / major,
                          (std::cos(angle) * dy - std::sin(angle) * dx) / minor);
    }

    /// The point of the outline that lies `turn` radians around from the end of the longer axis.
    Spot outlineAt(double turn) const {
        const double along = major * std::cos(turn);
        const double across = minor * std::sin(turn);
        return {centre.x + std::cos(angle) * along - std::sin(angle) * across,
                centre.y + std::sin(angle) * along + std::cos(angle) * across};
    }
    bool operator==(const Ellipse&) const = default;
};

/// Where the user holds a term on the first two latent axes.
struct Pin {
    static constexpr double level = 0.5;
    static constexpr double furthest = 100;
    static constexpr double thinnest = 0.02;

    /// The contour of membership `level`.
    Ellipse contour;
    /// If not, only the centre is held.
    bool holdsShape = false;

    bool isSound() const {
        const auto isAxis = [](double half) { return half >= thinnest && half <= furthest; };
        return std::abs(contour.centre.x) <= furthest && std::abs(contour.centre.y) <= furthest &&
               (!holdsShape || (isAxis(contour.major) && isAxis(contour.minor) && std::isfinite(contour.angle)));
    }
    bool operator==(const Pin&) const = default;
};

} // namespace fuzzyscope
