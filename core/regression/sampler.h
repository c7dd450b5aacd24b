#pragma once

#include "core/learning/dense/dense_network.h"
#include "core/regression/forest.h"
#include "core/regression/input_coder.h"
#include "core/regression/readout.h"

namespace fuzzyscope {

/// Runs one member of a model. It belongs to one thread at a time.
class Sampler {
public:
    /// Throws unless the weights are those of such a model.
    Sampler(const ModelKind& kind, const Weights& weights, const InputCoder& coder, Device device);

    /// The scaled targets that each row gets with each noise, in rising order. A model without a generator gives its
    /// one prediction for every noise.
    Matrix draws(const CodedRows& coded, std::span<const int> rows, std::span<const float> noise);

    /// Of the first row and noise of the last draws.
    std::optional<HeadTrace> trace() const { return m_readout.trace(0); }

private:
    void drawBatch(std::span<const float> noise, std::span<float> out);

    const InputCoder& m_coder;
    bool m_takesNoise;
    std::unique_ptr<DenseNetwork> m_network;
    Forest m_forest;
    Readout m_readout;
    Matrix m_batch;
    std::vector<float> m_numbers;
};

/// Throws unless the weights are a network with these ends.
void requireNetwork(const Weights& weights, int inputs, bool takesExtra, int outputs);

} // namespace fuzzyscope
