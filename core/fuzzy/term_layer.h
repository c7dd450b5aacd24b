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
};

/// The trained terms as plain numbers. Each reads the first dimensions() values of a latent vector.
struct TermLayer {
    Matrix centres; ///< c, a row for each term.
    Matrix shapes;  ///< A, row-major in a row for each term.
    Falloff falloff = Falloff::Gaussian;

    int count() const { return centres.rows; }
    int dimensions() const { return centres.columns; }
    double squaredRadius(int term, std::span<const float> latent) const;
    double membership(int term, std::span<const float> latent) const;

    /// The candidate with the highest membership, or noTerm. Candidates newer than the layer are passed over.
    int winner(std::span<const int> candidates, std::span<const float> latent) const;

    /// The outline, on the map, of all points whose membership is at least `level`.
    Ellipse contour(int term, double level) const;
};

} // namespace fuzzyscope
