#include "core/fuzzy/term_layer.h"

#include <limits>

namespace fuzzyscope {
namespace {

struct Precision {
    double xx;
    double xy;
    double yy;
};

/// Keeps a term that has gone flat in one direction from dividing by zero.
constexpr double smallestPrecision = 1e-9;

/// The shadow of the ellipsoid z'Pz <= 1 on the first two axes has the Schur complement of P = A'A as its matrix.
Precision shadowOnMap(std::span<const float> shape, int size) {
    std::vector<std::vector<double>> p(size, std::vector<double>(size));
    for (int k = 0; k < size; ++k)
        for (int i = 0; i < size; ++i)
            for (int j = 0; j < size; ++j)
                p[i][j] += static_cast<double>(shape[k * size + i]) * shape[k * size + j];
    if (size ==
        1) // The term does not read y, so its contour is an upright band: an ellipse too long to see the ends of.
        return {p[0][0], 0, 1e-5 * p[0][0]};
    for (int last = size - 1; last >= 2; --last)
        for (int i = 0; i < last; ++i)
            for (int j = 0; j < last; ++j)
                p[i][j] -= p[i][last] * p[last][j] / std::max(p[last][last], smallestPrecision);
    return {p[0][0], p[0][1], p[1][1]};
}

} // namespace

double TermLayer::squaredRadius(int term, std::span<const float> latent) const {
    const int size = dimensions();
    double sum = 0;
    for (int i = 0; i < size; ++i) {
        double component = 0;
        for (int j = 0; j < size; ++j)
            component += static_cast<double>(shapes(term, i * size + j)) * (latent[j] - centres(term, j));
        sum += component * component;
    }
    return sum;
}

double TermLayer::membership(int term, std::span<const float> latent) const {
    const double squared = squaredRadius(term, latent);
    return std::exp(falloff == Falloff::Gaussian ? -squared : -std::sqrt(squared));
}

int TermLayer::winner(std::span<const int> candidates, std::span<const float> latent) const {
    // Radii still differ where every membership has rounded to 0.
    int best = noTerm;
    double nearest = std::numeric_limits<double>::infinity();
    for (const int term : candidates) {
        if (!has(term))
            continue;
        if (const double squared = squaredRadius(term, latent); squared < nearest) {
            nearest = squared;
            best = term;
        }
    }
    return best;
}

Ellipse TermLayer::contour(int term, double level) const {
    const double radius = falloff == Falloff::Gaussian ? std::sqrt(-std::log(level)) : -std::log(level);
    const auto [xx, xy, yy] = shadowOnMap(shapes.row(term), dimensions());
    const double mean = (xx + yy) / 2;
    const double spread = std::hypot((xx - yy) / 2, xy);
    return {.centre = spotOf(centres.row(term)),
            .major = radius / std::sqrt(std::max(mean - spread, smallestPrecision)),
            .minor = radius / std::sqrt(std::max(mean + spread, smallestPrecision)),
            .angle = std::atan2(-2 * xy, yy - xx) / 2};
}

} // namespace fuzzyscope
