#include "core/exploring/novelty.h"

#include "core/base/ranks.h"
#include "core/labelling/vectors.h"
#include "core/learning/algebra.h"
#include "core/learning/kernels/scanning.h"

namespace fuzzyscope {
namespace {

/// The `most` smallest squared distances between unit vectors with these cosines, as lowestOf gives them.
std::vector<std::pair<float, int>> nearestByCosine(std::span<const float> cosines, int most) {
    const float bar = kernels::barOfHighest(cosines, most);
    std::vector<int> near;
    near.reserve(16);
    for (int other = 0; (other = kernels::firstReaching(cosines, bar, other)) < countOf(cosines); ++other)
        near.push_back(other);
    return lowestOf(countOf(near), most, [&](int index) { return 2 - 2 * cosines[near[index]]; });
}

} // namespace

NoveltyGauge::Standard NoveltyGauge::Standard::of(const std::vector<float>& values) {
    double sum = 0;
    double squares = 0;
    for (const double value : values) {
        sum += value / countOf(values);
        squares += value * value / countOf(values);
    }
    return {static_cast<float>(sum), static_cast<float>(std::sqrt(std::max(squares - sum * sum, 1e-4)))};
}

NoveltyGauge::NoveltyGauge(const Predictor& predictor, const SampleSet& familiar) {
    Matrix features;
    std::vector<float> reconstruction;
    for (int first = 0; first < familiar.count(); first += inferenceBatch) {
        const Assessment batch = predictor.assess(familiar, first, std::min(inferenceBatch, familiar.count() - first));
        features.append(batch.features);
        reconstruction.insert(reconstruction.end(), batch.reconstruction.begin(), batch.reconstruction.end());
    }
    m_middle.resize(features.columns);
    for (int row = 0; row < features.rows; ++row)
        addScaled(m_middle, 1 / static_cast<float>(features.rows), features.row(row));
    m_familiar = directionsOf(std::move(features));

    const std::vector<float> remoteness = remotenessOf(m_familiar);
    std::vector<float> errors(reconstruction.size());
    std::ranges::transform(reconstruction, errors.begin(), [](float nats) { return std::log1p(nats); });
    m_remoteness = Standard::of(remoteness);
    m_error = Standard::of(errors);
    m_blend = Standard::of(blend(remoteness, reconstruction));
}

std::vector<float> NoveltyGauge::scoresOf(const Assessment& batch) const {
    return blend(remotenessOf(directionsOf(batch.features)), batch.reconstruction);
}

Matrix NoveltyGauge::directionsOf(Matrix features) const {
    for (int row = 0; row < features.rows; ++row) {
        addScaled(features.row(row), -1, m_middle);
        normalise(features.row(row));
    }
    return features;
}

std::vector<float> NoveltyGauge::remotenessOf(const Matrix& directions) const {
    constexpr int neighbours = 3;
    const Matrix cosines = rowDots(directions, m_familiar);
    std::vector<float> remoteness(directions.rows);
    for (int row = 0; row < directions.rows; ++row) {
        auto nearest = nearestByCosine(cosines.row(row), neighbours + 1);
        // A familiar sample is not its own neighbour.
        if (nearest.size() > 1 && nearest[0].first < 1e-5F)
            nearest.erase(nearest.begin());
        nearest.resize(std::min(countOf(nearest), neighbours));
        float mean = 0;
        for (const auto& [squared, other] : nearest)
            mean += std::sqrt(std::max(squared, 0.0F)) / static_cast<float>(nearest.size());
        remoteness[row] = std::log(mean + 0.01F);
    }
    return remoteness;
}

std::vector<float> NoveltyGauge::blend(const std::vector<float>& remoteness,
                                       const std::vector<float>& reconstruction) const {
    constexpr float errorWeight = 0.3F;
    std::vector<float> scores(remoteness.size());
    for (std::size_t row = 0; row < scores.size(); ++row)
        scores[row] = m_blend(m_remoteness(remoteness[row]) + errorWeight * m_error(std::log1p(reconstruction[row])));
    return scores;
}

std::vector<int> novelCluster(int seed, std::span<const float> novelty, const Graph& graph,
                              const std::vector<bool>& isTaken) {
    // A sample counts if it and its surroundings are novel, which keeps lone oddities from bridging two clusters.
    constexpr float novelEnough = 1;
    Matrix around(graph.sampleCount(), 1);
    std::ranges::copy(novelty, around.values.begin());
    around = graph.smoothed(graph.smoothed(around));
    const auto counts = [&](int sample) {
        return (isTaken[seed] || !isTaken[sample]) && std::min(novelty[sample], around(sample, 0)) > novelEnough;
    };

    std::vector<bool> isMember(graph.sampleCount());
    std::vector<int> votes(graph.sampleCount());
    std::vector<int> cluster{seed};
    isMember[seed] = true;
    for (std::size_t next = 0; next < cluster.size(); ++next) {
        // Once the cluster has a core, one link is too thin a bridge.
        const int needed = next < neighboursEach ? 1 : 3;
        for (const Link& link : graph.linksOf(cluster[next])) {
            if (!isMember[link.sample] && ++votes[link.sample] >= needed && counts(link.sample)) {
                isMember[link.sample] = true;
                cluster.push_back(link.sample);
            }
        }
    }
    std::ranges::sort(cluster);
    return cluster;
}

} // namespace fuzzyscope
