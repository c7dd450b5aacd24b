#include "core/fuzzy/term_layer.h"

#include <array>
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

/// Radii still differ where every membership has rounded to 0.
template <typename Radius>
int leastAmong(const TermLayer& layer, std::span<const int> candidates, const Radius& radiusOf) {
    int best = noTerm;
    double nearest = std::numeric_limits<double>::infinity();
    for (const int term : candidates) {
        if (!layer.has(term))
            continue;
        if (const double radius = radiusOf(term); radius < nearest) {
            nearest = radius;
            best = term;
        }
    }
    return best;
}

/// Scales a vector by `along` in the direction of `angle`, and by `across` at a right angle to it.
Spot stretched(Spot vector, double angle, double along, double across) {
    const double first = along * (std::cos(angle) * vector.x + std::sin(angle) * vector.y);
    const double second = across * (std::cos(angle) * vector.y - std::sin(angle) * vector.x);
    return {std::cos(angle) * first - std::sin(angle) * second, std::sin(angle) * first + std::cos(angle) * second};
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

int TermLayer::nearestTerm(std::span<const int> candidates, std::span<const float> latent) const {
    return leastAmong(*this, candidates, [&](int term) { return squaredRadius(term, latent); });
}

int TermLayer::winner(std::span<const int> candidates, std::span<const float> latent) const {
    if (rules.isEmpty())
        return nearestTerm(candidates, latent);
    const std::vector<float> features = rules.featuresOf(latent);
    return leastAmong(*this, candidates, [&](int term) { return rules.squaredRadius(term, features); });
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

TermLayer TermLayer::flattened() const {
    TermLayer flat{Matrix(count(), 2), Matrix(count(), 4), falloff};
    for (int term = 0; term < count(); ++term) {
        const Spot centre = spotOf(centres.row(term));
        flat.centres.setRow(term, std::array{static_cast<float>(centre.x), static_cast<float>(centre.y)});
        // The Cholesky factor of the shadow's matrix.
        const auto [xx, xy, yy] = shadowOnMap(shapes.row(term), dimensions());
        const double first = std::sqrt(std::max(xx, smallestPrecision));
        flat.shapes(term, 0) = static_cast<float>(first);
        flat.shapes(term, 1) = static_cast<float>(xy / first);
        flat.shapes(term, 3) = static_cast<float>(std::sqrt(std::max(yy - xy * xy / first / first, 0.0)));
    }
    return flat;
}

void TermLayer::hold(int term, const Pin& pin) {
    const int size = dimensions();
    const Ellipse& wanted = pin.contour;
    centres(term, 0) = static_cast<float>(wanted.centre.x);
    if (size == 1)
        return;
    centres(term, 1) = static_cast<float>(wanted.centre.y);
    if (!pin.holdsShape)
        return;
    // With S the stretch that takes the unit circle to an ellipse, A becomes A S(present) S(wanted)^-1.
    const Ellipse present = contour(term, Pin::level);
    for (int row = 0; row < size; ++row) {
        const std::span<float> entries = shapes.row(term).subspan(row * size, 2);
        const Spot round = stretched(spotOf(entries), present.angle, present.major, present.minor);
        const Spot held = stretched(round, wanted.angle, 1 / wanted.major, 1 / wanted.minor);
        entries[0] = static_cast<float>(held.x);
        entries[1] = static_cast<float>(held.y);
    }
}

} // namespace fuzzyscope
