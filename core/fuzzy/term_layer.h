#pragma once

#include "core/base/matrix.h"
#include "core/fuzzy/rule_base.h"
#include "core/fuzzy/vocabulary.h"

namespace fuzzyscope {

/// How membership falls with the radius r = |A (z - c)|.
enum class Falloff {
    Gaussian,    ///< exp(-r^2)
    Exponential, ///< exp(-r), as in the article's notebook
};

/// The trained terms as plain numbers. Each reads the first dimensions() values of a latent vector.
struct TermLayer {
    Matrix centres; ///< c, a row for each term.
    Matrix shapes;  ///< A, row-major in a row for each term.
    Falloff falloff = Falloff::Gaussian;
    /// Empty unless the model has the Mamdani head.
    RuleBase rules;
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
    int nearestTerm(std::span<const int> candidates, std::span<const float> latent) const;
    /// The same among classes, unless there are rules, which then decide.
    int winner(std::span<const int> candidates, std::span<const float> latent) const;

    /// The outline, on the map, of all points whose membership is at least `level`.
    Ellipse contour(int term, double level) const;
    /// The layer of two dimensions that has the same contours.
    TermLayer flattened() const;
    /// Moves the term, and stretches it along the map's two axes, until its contour is the pin's.
    void hold(int term, const Pin& pin);
};

} // namespace fuzzyscope
