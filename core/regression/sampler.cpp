#include "core/regression/sampler.h"

#include "core/regression/recipe.h"

namespace fuzzyscope {

void requireNetwork(const Weights& weights, int inputs, bool takesExtra, int outputs) {
    const NetworkPlan plan = planOf(weights);
    if (plan.inputs != inputs || plan.extra.empty() == takesExtra ||
        (takesExtra ? plan.joint : plan.row).back() != outputs)
        throw Error("a network does not fit its model");
}

Sampler::Sampler(const ModelKind& kind, const Weights& weights, const InputCoder& coder, Device device)
    : m_coder(coder), m_takesNoise(kind.hasGenerator()), m_readout(Readout::ofPredictor(kind)) {
    if (kind.method == Method::Trees) {
        m_forest = Forest(weights, coder.inputs());
        return;
    }
    requireNetwork(weights, coder.inputs(), m_takesNoise, kind.fuzzyGenerator() ? kind.head.inputs() : 1);
    m_network = makeDenseNetwork(weights, {nonlinearityOf(kind)}, device);
}

Matrix Sampler::draws(const CodedRows& coded, std::span<const int> rows, std::span<const float> noise) {
    constexpr int drawsInCache = 1536;
    const int batchSize = std::clamp(drawsInCache / (m_takesNoise ? countOf(noise) : 1), 1, 384);
    Matrix draws(countOf(rows), countOf(noise));
    for (int first = 0; first < draws.rows; first += batchSize) {
        m_coder.expand(coded, rows.subspan(first, std::min(batchSize, draws.rows - first)), m_batch);
        drawBatch(noise, std::span(draws.values).subspan(static_cast<std::size_t>(first) * draws.columns));
    }
    return draws;
}

void Sampler::drawBatch(std::span<const float> noise, std::span<float> out) {
    m_numbers.clear();
    std::span<const float> values;
    if (m_network) {
        for (const float value : m_takesNoise ? noise : noise.first(0))
            m_numbers.insert(m_numbers.end(), m_batch.rows, value);
        values = m_readout.values(m_network->forward(m_batch, m_numbers));
    } else {
        m_numbers.resize(m_batch.rows);
        m_forest.addOutputs(m_batch, m_numbers);
        values = m_numbers;
    }
    const std::size_t stride = m_takesNoise ? m_batch.rows : 0;
    for (std::size_t row = 0; row < static_cast<std::size_t>(m_batch.rows); ++row) {
        const std::span<float> draws = out.subspan(row * noise.size(), noise.size());
        for (std::size_t draw = 0; draw < noise.size(); ++draw)
            draws[draw] = values[draw * stride + row];
        // A trained generator nearly always rises with its noise. NaNs, which must not be sorted, pass for in order.
        if (!std::ranges::is_sorted(draws) && allFinite(draws))
            std::ranges::sort(draws);
    }
}

} // namespace fuzzyscope
