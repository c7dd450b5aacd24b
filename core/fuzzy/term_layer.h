#pragma once

#include "core/base/matrix.h"
#include "core/fuzzy/vocabulary.h"

namespace fuzzyscope {

/// How membership falls with the radius r = |A (z - c)|.
enum class Falloff {
    Gaussian,    ///< exp(-r^2)
    Exponential, ///< exp(-r), as in the article's notebook
};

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
};

/// The trained terms as plain numbers. Each reads the first dimensions() values of a latent vector.
struct TermLayer {
    Matrix centres; ///< c, a row for each term.
    Matrix shapes;  ///< A, row-major in a row for each term.
    Falloff falloff = Falloff::Gaussian;
    static constexpr float parkingPlace = 4096;

    int count() const { return centres.rows; }
    int dimensions() const { return centres.columns; }
    /// False for a term that is newer than the layer, or that is parked.
    bool has(int term) const { return term < count() && centres(term, 0) != parkingPlace; }
    /// Moves a term that is no longer in use to where it wins no sample.
    void park(int term) { centres(term, 0) = parkingPlace; }
    double squaredRadius(int term, std::span<const float> latent) const;
    double membership(int term, std::span<const float> latent) const;

    /// The candidate with the highest membership, or noTerm. Candidates that the layer lacks are passed over.
    int winner(std::span<const int> candidates, std::span<const float> latent) const;

    /// The outline, on the map, of all points whose membership is at least `level`.
    Ellipse contour(int term, double level) const;
};

} // namespace fuzzyscope
