#include "core/learning/term_layout.h"

#include "core/learning/class_ring.h"

#include <numbers>
#include <random>

namespace fuzzyscope {
namespace {

constexpr float classSharpness = 1.5F;
constexpr float wideSharpness = 0.45F;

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
    const std::vector<Spot> places = isFirstLayout ? classRing(data, rows, size) : std::vector<Spot>();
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

RuleBase withAllRules(const TermLayer& terms, const TermLayer& before, const Architecture& architecture) {
    const int features = ruleFeaturesOf(architecture);
    const int count = terms.count() * rulesPerClass;
    RuleBase rules{before.rules.mixing, Matrix(count, features), Matrix(count, features)};
    if (rules.mixing.rows == 0) {
        rules.mixing = Matrix(features, architecture.latent);
        for (int feature = 0; feature < features; ++feature)
            rules.mixing(feature, feature) = 1;
    }
    for (int rule = 0; rule < count; ++rule) {
        const int term = rule / rulesPerClass;
        if (before.has(term)) {
            rules.centres.setRow(rule, before.rules.centres.row(rule));
            rules.sharpness.setRow(rule, before.rules.sharpness.row(rule));
            continue;
        }
        std::vector<float> centre(architecture.latent);
        if (terms.has(term))
            std::ranges::copy(terms.centres.row(term), centre.begin());
        rules.centres.setRow(rule, rules.featuresOf(centre));
        // A class's rules start apart, in style where there is any, so that each wins some of its samples.
        const double turn = 2 * std::numbers::pi * rule / rulesPerClass;
        for (int feature = 0; feature < features; ++feature) {
            const bool isStyle = feature >= terms.dimensions();
            rules.centres(rule, feature) +=
                static_cast<float>((isStyle ? 0.8 : 0.1) * (feature % 2 == 0 ? std::cos(turn) : std::sin(turn)));
            rules.sharpness(rule, feature) = isStyle ? wideSharpness : terms.shapes(term, 0);
        }
    }
    return rules;
}

void holdPins(TermLayer& terms, const Vocabulary& vocabulary) {
    for (const auto& [term, pin] : vocabulary.pins())
        if (terms.has(term))
            terms.hold(term, pin);
}

double strainOnPins(const LatentMap& map, const TrainingSet& data) {
    TermLayer terms = map.terms;
    holdPins(terms, data.vocabulary);
    double worst = 0;
    for (const auto& pinned : data.vocabulary.pins()) {
        const int term = pinned.first;
        const std::vector<int> members = terms.has(term) ? membersOf(term, data, map.positions) : std::vector<int>();
        const auto isOutside = [&](int sample) { return terms.membership(term, map.positions.row(sample)) < 0.25; };
        worst = std::max(worst, static_cast<double>(std::ranges::count_if(members, isOutside)) /
                                    std::max(countOf(members), 1));
    }
    return worst;
}

} // namespace fuzzyscope
