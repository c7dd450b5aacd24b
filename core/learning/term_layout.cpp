#include "core/learning/term_layout.h"

#include <numbers>
#include <numeric>
#include <random>

namespace fuzzyscope {
namespace {

constexpr double ringRadius = 1.5;
constexpr int ringCapacity = 16;
constexpr float classSharpness = 1.5F;
constexpr float wideSharpness = 0.45F;
constexpr double goldenAngle = 2.399963;

std::vector<Spot> classSlots(int count, int dimensions) {
    std::vector<Spot> places;
    for (int slot = 0; slot < count; ++slot) {
        // More classes than a ring holds fill a disc, as the seeds of a sunflower do.
        const bool ring = count <= ringCapacity;
        const double angle = slot * (ring ? 2 * std::numbers::pi / count : goldenAngle);
        const double radius = ring ? ringRadius : 0.55 * std::sqrt(slot + 0.5);
        places.push_back(dimensions == 1 ? Spot{0.8 * (slot - (count - 1) / 2.0), 0}
                                         : Spot{radius * std::cos(angle), radius * std::sin(angle)});
    }
    return places;
}

/// The mean image of each class, from its first few hundred members.
Matrix meanImages(const TrainingSet& data, std::span<const int> rows) {
    constexpr int enough = 300;
    Matrix means(data.vocabulary.termCount(), data.images.shape.values());
    std::vector<int> seen(means.rows);
    for (const int sample : rows) {
        const int term = data.labels.classOf[sample];
        if (term == noTerm || seen[term] == enough)
            continue;
        const auto share = 1 / static_cast<float>(++seen[term]);
        std::ranges::transform(means.row(term), data.images.image(sample), means.row(term).begin(),
                               [&](float mean, float value) { return mean + share * (value - mean); });
    }
    return means;
}

/// How much two classes want to be neighbours: they look alike, or they imply the same terms. The latter weighs more,
/// because one ellipse has to cover all that imply it.
Matrix affinities(const TrainingSet& data, std::span<const int> rows, const std::vector<int>& classes) {
    const Matrix means = meanImages(data, rows);
    const int count = countOf(classes);
    Matrix affinity(count, count);
    for (int a = 0; a < count; ++a) {
        for (int b = 0; b < a; ++b) {
            const auto first = means.row(classes[a]);
            const float squared =
                std::transform_reduce(first.begin(), first.end(), means.row(classes[b]).begin(), 1.0F, std::plus{},
                                      [](float x, float y) { return (x - y) * (x - y); });
            affinity(a, b) = affinity(b, a) = 1 / (squared * squared);
        }
    }
    const float mean = std::reduce(affinity.values.begin(), affinity.values.end()) / static_cast<float>(count * count);
    for (int a = 0; a < count; ++a) {
        for (int b = 0; b < count; ++b) {
            const bool alike = data.vocabulary.terms[classes[a]].implies == data.vocabulary.terms[classes[b]].implies;
            affinity(a, b) = a == b ? 0 : affinity(a, b) / mean + (alike ? 8.0F : 0.0F);
        }
    }
    return affinity;
}

/// The sum of affinity times distance from one class to all others.
double strain(const std::vector<Spot>& places, const Matrix& affinity, int one) {
    double sum = 0;
    for (int other = 0; other < countOf(places); ++other)
        sum += affinity(one, other) * distance(places[one], places[other]);
    return sum;
}

/// Swaps random pairs of places, by simulated annealing, to lower the strain.
void arrange(std::vector<Spot>& places, const Matrix& affinity) {
    constexpr int swaps = 20'000;
    constexpr double firstTemperature = 10;
    std::mt19937 random(places.size());
    std::uniform_int_distribution<int> anyClass(0, countOf(places) - 1);
    std::exponential_distribution<double> slack;
    for (int swap = 0; swap < swaps; ++swap) {
        const int a = anyClass(random);
        const int b = anyClass(random);
        const double before = strain(places, affinity, a) + strain(places, affinity, b);
        std::swap(places[a], places[b]);
        const double after = strain(places, affinity, a) + strain(places, affinity, b);
        if (after - before > firstTemperature * (swaps - swap) / swaps * slack(random))
            std::swap(places[a], places[b]);
    }
}

/// The rows of `positions` that are placed and are taught this term.
std::vector<int> membersOf(int term, const TrainingSet& data, const Matrix& positions) {
    std::vector<int> members;
    for (int sample = 0; sample < positions.rows; ++sample)
        if (data.taught().target(sample, term) > 0.5F && allFinite(positions.row(sample)))
            members.push_back(sample);
    return members;
}

std::vector<float> meanRow(const Matrix& positions, const std::vector<int>& rows) {
    std::vector<float> mean(positions.columns);
    for (const int row : rows)
        for (int axis = 0; axis < positions.columns; ++axis)
            mean[axis] += positions(row, axis) / static_cast<float>(rows.size());
    return mean;
}

bool isSpokenOf(int term, const Labels& labels) {
    for (int sample = 0; sample < labels.mask.rows; ++sample)
        if (labels.mask(sample, term) > 0)
            return true;
    return false;
}

void makeRound(TermLayer& layer, int term, float sharpness) {
    // The radius grows with the number of dimensions, and memberships should not.
    const int size = layer.dimensions();
    for (int entry = 0; entry < size * size; ++entry)
        layer.shapes(term, entry) =
            entry % (size + 1) == 0 ? sharpness * std::sqrt(2 / static_cast<float>(std::max(size, 2))) : 0;
}

/// Of a few hundred spots over the map, one with room around it, and of those the nearest to `home`.
Spot freeSpot(const TermLayer& layer, std::span<const int> placed, Spot home) {
    constexpr double roomEnough = 1.3;
    double reach = ringRadius;
    for (const int term : placed)
        reach = std::max(reach, distance(spotOf(layer.centres.row(term)), {}));
    constexpr int candidates = 300;
    Spot best;
    double widest = std::numeric_limits<double>::lowest();
    for (int index = 0; index < candidates; ++index) {
        const double radius = 1.2 * reach * std::sqrt((index + 0.5) / candidates);
        const Spot spot{radius * std::cos(index * goldenAngle),
                        layer.dimensions() == 1 ? 0 : radius * std::sin(index * goldenAngle)};
        double gap = roomEnough;
        for (const int term : placed)
            gap = std::min(gap, distance(spotOf(layer.centres.row(term)), spot));
        gap -= distance(spot, home) / 4;
        if (gap > widest) {
            widest = gap;
            best = spot;
        }
    }
    return best;
}

void placeClass(TermLayer& layer, int term, Spot spot) {
    std::mt19937 random(term);
    std::uniform_real_distribution<float> hidden(-1, 1);
    for (int axis = 0; axis < layer.dimensions(); ++axis)
        layer.centres(term, axis) = axis < 2 ? static_cast<float>(axis == 0 ? spot.x : spot.y) : hidden(random);
}

void placeOverItsClasses(TermLayer& layer, int term, const TrainingSet& data, std::span<const int> rows) {
    std::ranges::fill(layer.centres.row(term), 0);
    float seen = 0;
    for (const int sample : rows) {
        const int own = data.labels.classOf[sample];
        if (own == noTerm || data.labels.target(sample, term) <= 0.5F)
            continue;
        ++seen;
        for (int axis = 0; axis < layer.dimensions(); ++axis)
            layer.centres(term, axis) += (layer.centres(own, axis) - layer.centres(term, axis)) / seen;
    }
    if (seen == 0)
        placeClass(layer, term, {std::cos(term * goldenAngle), std::sin(term * goldenAngle)});
}

} // namespace

TermLayer withAllTerms(const TermLayer& terms, const TrainingSet& data, std::span<const int> rows,
                       const Matrix& positions) {
    const int size = terms.dimensions();
    const int count = data.vocabulary.termCount();
    TermLayer layer{Matrix(count, size), Matrix(count, size * size), terms.falloff};
    std::ranges::copy(terms.centres.values, layer.centres.values.begin());
    std::ranges::copy(terms.shapes.values, layer.shapes.values.begin());

    const std::vector<int> classes = data.vocabulary.classes();
    std::vector<int> placed = classes;
    std::erase_if(placed, [&](int term) { return !terms.has(term); });
    const bool isFirstLayout = placed.empty();
    std::vector<Spot> places = classSlots(countOf(classes), size);
    if (isFirstLayout && classes.size() > 2)
        arrange(places, affinities(data, rows, classes));
    for (int index = 0; index < countOf(classes); ++index) {
        if (terms.has(classes[index]))
            continue;
        const std::vector<int> members = membersOf(classes[index], data, positions);
        const Spot home = members.empty() ? Spot() : spotOf(meanRow(positions, members));
        placeClass(layer, classes[index], isFirstLayout ? places[index] : freeSpot(layer, placed, home));
        placed.push_back(classes[index]);
    }

    for (int term = 0; term < count; ++term) {
        if (!data.vocabulary.isInUse(term))
            layer.park(term);
        if (terms.has(term))
            continue;
        const bool isClass = data.vocabulary.terms[term].group == 0;
        if (!isClass && data.vocabulary.isInUse(term))
            placeOverItsClasses(layer, term, data, rows);
        makeRound(layer, term, isClass ? classSharpness : wideSharpness);
        // Its memberships would be noise.
        if (!isSpokenOf(term, data.taught()))
            layer.park(term);
    }
    return layer;
}

void reseatStrayTerms(TermLayer& terms, const TrainingSet& data, const Matrix& positions) {
    const std::vector<int> classes = data.vocabulary.classes();
    const TermLayer before = terms;
    for (const int term : classes) {
        const std::vector<int> members = before.has(term) ? membersOf(term, data, positions) : std::vector<int>();
        const auto most = [&](const auto& holds) {
            return 2 * std::ranges::count_if(members, holds) > std::ssize(members);
        };
        if (most([&](int sample) { return before.membership(term, positions.row(sample)) < 0.25; }) &&
            most([&](int sample) { return before.winner(classes, positions.row(sample)) == term; })) {
            terms.centres.setRow(term, std::span<const float>(meanRow(positions, members)).first(terms.dimensions()));
            makeRound(terms, term, classSharpness);
        }
    }
}

} // namespace fuzzyscope
