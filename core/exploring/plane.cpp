#include "core/exploring/plane.h"

#include "core/base/ranks.h"
#include "core/labelling/vectors.h"
#include "core/learning/algebra.h"

namespace fuzzyscope {

namespace {

void addOuterProduct(Matrix& sum, float factor, std::span<const float> vector) {
    for (int row = 0; row < sum.rows; ++row)
        addScaled(sum.row(row), factor * vector[row], vector);
}

/// Fisher's discriminants: the directions in which the terms' centres lie furthest apart, measured by how widely their
/// samples scatter. Two terms need only one, so the second is then the one in which the samples spread most.
Matrix separatingDirections(std::span<const int> terms, const LatentMap& map) {
    const int size = map.terms.dimensions();
    const auto offset = [&](std::span<const float> point, std::span<const float> origin) {
        std::vector<float> gap(point.begin(), point.begin() + size);
        addScaled(gap, -1, origin);
        return gap;
    };
    std::vector<std::pair<int, int>> members;
    std::vector<double> memberships;
    for (const int sample : scatteredAmong(map.positions.rows, 8192)) {
        if (const int term = map.terms.nearestTerm(terms, map.positions.row(sample)); term != noTerm) {
            members.emplace_back(sample, term);
            memberships.push_back(map.terms.membership(term, map.positions.row(sample)));
        }
    }
    Matrix within(size, size);
    double weight = 1e-30;
    for (const double membership : memberships)
        weight += membership;
    for (int index = 0; index < countOf(members); ++index)
        addOuterProduct(within, static_cast<float>(memberships[index] / weight),
                        offset(map.positions.row(members[index].first), map.terms.centres.row(members[index].second)));

    // Without the floor, a dimension that the encoder does not use would seem to separate best.
    Spectrum whitening = spectrumOf(within, size);
    for (int axis = 0; axis < size; ++axis)
        for (float& value : whitening.vectors.row(axis))
            value /= std::sqrt(std::max(whitening.values[axis], 0.0F) + 0.05F * whitening.values[0] + 1e-9F);
    std::vector<float> middle(size);
    for (const int term : terms)
        addScaled(middle, 1 / static_cast<float>(terms.size()), map.terms.centres.row(term));
    Matrix gaps(countOf(terms), size);
    for (int index = 0; index < gaps.rows; ++index)
        gaps.setRow(index, offset(map.terms.centres.row(terms[index]), middle));
    const Matrix whitened = rowDots(whitening.vectors, gaps);
    Matrix between = rowDots(whitened, whitened);
    for (int axis = 0; axis < size; ++axis)
        between(axis, axis) += 1e-3F * static_cast<float>(size - axis) / static_cast<float>(size);
    return rowDots(spectrumOf(between, 2).vectors, transposed(whitening.vectors));
}

} // namespace

bool Plane::fits(const TermLayer& terms) const {
    if (!separated.empty())
        return terms.dimensions() > 2 && separated.size() > 1 &&
               std::ranges::all_of(separated, [&](int term) { return term >= 0 && terms.has(term); });
    return isFirst() || (x != y && std::min(x, y) >= 0 && std::max(x, y) < terms.dimensions());
}

Matrix rotationTo(const Plane& plane, const LatentMap& map) {
    const int size = map.terms.dimensions();
    Matrix wanted(2, size);
    if (plane.separated.empty())
        wanted(0, plane.x) = wanted(1, plane.y) = 1;
    else
        wanted = separatingDirections(plane.separated, map);

    // Gram and Schmidt's process, over those two and then the model's own axes.
    Matrix rotation(size, size);
    for (int candidate = 0, found = 0; found < size && candidate < size + 2; ++candidate) {
        std::vector<float> axis(size);
        if (candidate < 2)
            addScaled(axis, 1, wanted.row(candidate));
        else
            axis[candidate - 2] = 1;
        normalise(axis);
        for (int round = 0; round < 2; ++round) // The second takes out what rounding left.
            for (int row = 0; row < found; ++row)
                addScaled(axis, -dot(axis, rotation.row(row)), rotation.row(row));
        if (!(dot(axis, axis) > 1e-4F))
            continue;
        normalise(axis);
        // An eigenvector's sign is arbitrary, and the map should not flip as it trains.
        const float lead = std::ranges::max(axis, {}, [](float value) { return std::abs(value); });
        addScaled(rotation.row(found++), lead < 0 ? -1 : 1, axis);
    }
    return rotation;
}

} // namespace fuzzyscope
