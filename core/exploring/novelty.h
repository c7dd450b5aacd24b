#pragma once

#include "core/labelling/neighbours.h"
#include "core/learning/predictor.h"

namespace fuzzyscope {

/// Says how unlike the familiar samples a sample is, in standard deviations of their own scores. It adds two signs. An
/// unseen kind of the same thing has features far from those of every familiar sample, and something else altogether
/// is also rebuilt badly.
class NoveltyGauge {
public:
    static constexpr int mostFamiliar = 2048;

    NoveltyGauge(const Predictor& predictor, const SampleSet& familiar);

    std::vector<float> scoresOf(const Assessment& batch) const;

private:
    struct Standard {
        float mean = 0;
        float deviation = 1;

        static Standard of(const std::vector<float>& values);
        float operator()(float value) const { return (value - mean) / deviation; }
    };

    Matrix directionsOf(Matrix features) const;
    /// The logarithm of the mean distance to the nearest few familiar directions.
    std::vector<float> remotenessOf(const Matrix& directions) const;
    std::vector<float> blend(const std::vector<float>& remoteness, const std::vector<float>& reconstruction) const;

    std::vector<float> m_middle;
    Matrix m_familiar;
    Standard m_remoteness;
    Standard m_error;
    Standard m_blend;
};

/// The novel samples that hang together with `seed` through look-alikes, in ascending order. Those that are `isTaken`
/// stay out, unless the seed is.
std::vector<int> novelCluster(int seed, std::span<const float> novelty, const Graph& graph,
                              const std::vector<bool>& isTaken);

} // namespace fuzzyscope
