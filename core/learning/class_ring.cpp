#include "core/learning/class_ring.h"

#include <numbers>
#include <numeric>
#include <random>

namespace fuzzyscope {
namespace {

constexpr int ringCapacity = 16;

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

/// The mean sample of each class, from its first few hundred members.
Matrix meanImages(const TrainingSet& data, std::span<const int> rows) {
    constexpr int enough = 300;
    Matrix means(data.vocabulary.termCount(), data.samples.inputShape().values());
    std::vector<int> seen(means.rows);
    for (const int sample : rows) {
        const int term = data.labels.classOf[sample];
        if (term == noTerm || seen[term] == enough)
            continue;
        const auto share = 1 / static_cast<float>(++seen[term]);
        const auto take = [&](const auto& values) {
            std::ranges::transform(means.row(term), values, means.row(term).begin(),
                                   [&](float mean, float value) { return mean + share * (value - mean); });
        };
        data.samples.hasVectors() ? take(data.samples.vectors.row(sample)) : take(data.samples.images.image(sample));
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

} // namespace

std::vector<Spot> classRing(const TrainingSet& data, std::span<const int> rows, int dimensions) {
    const std::vector<int> classes = data.vocabulary.classes();
    std::vector<Spot> places = classSlots(countOf(classes), dimensions);
    if (classes.size() > 2)
        arrange(places, affinities(data, rows, classes));
    return places;
}

} // namespace fuzzyscope
