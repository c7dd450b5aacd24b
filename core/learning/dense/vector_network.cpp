#include "core/learning/dense/dense_layer.h"
#include "core/learning/dense/dense_network.h"
#include <optional>

namespace fuzzyscope {

namespace {

using Layers = std::vector<DenseLayer>;

kernels::Strided outputOf(const DenseLayer& layer) {
    return {layer.values.data(), layer.width, 1};
}

class VectorNetwork final : public DenseNetwork {
public:
    VectorNetwork(const Weights& weights, const DenseSettings& settings)
        : m_settings(settings), m_random(settings.seed) {
        for (const auto& [branch, layers] : branches(*this))
            for (int layer = 0; weights.contains(weightName(branch, layer)); ++layer)
                layers->emplace_back(weights.at(weightName(branch, layer)), weights.at(biasName(branch, layer)));
        if (weights.contains(gatesName))
            m_gates.emplace(weights.at(gatesName));
        if (settings.dropout > 0) {
            std::bernoulli_distribution drops(settings.dropout);
            m_masks.resize(2 * maskStarts);
            std::ranges::generate(m_masks, [&] { return drops(m_random) ? 0 : 1 / (1 - settings.dropout); });
        }
    }

    const Matrix& forward(const Matrix& rows, std::span<const float> extras) override {
        m_row[0].forward({rows.values.data(), rows.columns, 1}, rows.rows, gatedWeights());
        finishPass(m_row);
        if (!m_extra.empty()) {
            m_extra[0].forward({extras.data(), 1, 1}, countOf(extras));
            finishPass(m_extra);
            DenseLayer& sum = m_extra.back();
            const AlignedFloats& shared = m_row.back().values;
            for (std::size_t first = 0; first < sum.values.size(); first += shared.size())
                kernels::add(std::span(sum.values).subspan(first, shared.size()), shared.data());
            sum.activate(m_settings.nonlinearity);
            m_joint[0].forward(outputOf(sum), sum.rows);
            finishPass(m_joint);
        }
        const DenseLayer& last = lastLayer();
        m_outputs.resize(last.outputs, last.rows);
        for (int output = 0; output < last.outputs; ++output)
            for (int row = 0; row < last.rows; ++row)
                m_outputs(output, row) = last.values[static_cast<std::size_t>(row) * last.width + output];
        return m_outputs;
    }

    void learn(const Matrix& gradient, Pace pace) override {
        passBackToTheBranches(gradient);
        if (!m_extra.empty()) {
            DenseLayer& shared = m_row.back();
            shared.gradient.resize(shared.values.size());
            addBlocks(m_extra.back().gradient.data(), m_extra.back().rows / shared.rows, shared.gradient);
        }
        passBack(m_row);
        ++m_updates;
        kernels::AdamUpdate update = kernels::adamUpdate(m_settings.adam, pace.rate, m_updates);
        for (const auto& [branch, layers] : branches(*this)) {
            for (DenseLayer& layer : *layers) {
                layer.findWeightGradients();
                if (m_gates && &layer == m_row.data())
                    splitGatedGradient(pace.gatePenalty);
                layer.descend(update);
            }
        }
        update.kept = 1;
        if (m_gates)
            m_gates->descend(update);
    }

    std::span<const float> extraGradient(const Matrix& gradient) override {
        passBackToTheBranches(gradient);
        m_extra[0].passGradientTo(m_byExtra);
        const std::size_t count = m_extra[0].rows;
        for (std::size_t row = 0; row < count; ++row)
            m_byExtra[row] = m_byExtra[row * kernels::columnStep];
        return std::span(m_byExtra).first(count);
    }

    Weights weights() const override {
        Weights weights;
        for (const auto& [branch, layers] : branches(*this)) {
            for (int layer = 0; layer < countOf(*layers); ++layer) {
                weights[weightName(branch, layer)] = (*layers)[layer].weight.unpadded();
                weights[biasName(branch, layer)] = (*layers)[layer].bias.unpadded();
            }
        }
        if (m_gates)
            weights[gatesName] = m_gates->unpadded();
        return weights;
    }

private:
    /// A row's dropout mask is a stretch of one long random mask, which costs one random number instead of hundreds.
    static constexpr std::size_t maskStarts = 1 << 13;

    template <typename Self>
    static auto branches(Self& self) -> std::array<std::pair<Branch, decltype(&self.m_row)>, 3> {
        return {{{Branch::Row, &self.m_row}, {Branch::Extra, &self.m_extra}, {Branch::Joint, &self.m_joint}}};
    }

    DenseLayer& lastLayer() { return m_joint.empty() ? m_row.back() : m_joint.back(); }

    /// Runs the layers after the first.
    void finishPass(Layers& layers) {
        for (std::size_t next = 1; next < layers.size(); ++next) {
            DenseLayer& layer = layers[next - 1];
            layer.activate(m_settings.nonlinearity);
            if (&layers == &m_row && !m_masks.empty())
                drop(layer);
            layers[next].forward(outputOf(layer), layer.rows);
        }
    }

    void drop(DenseLayer& layer) {
        for (std::size_t first = 0; first < layer.values.size(); first += layer.width) {
            const float* mask = &m_masks[m_random() % maskStarts];
            kernels::scaleBy(std::span(layer.values).subspan(first, layer.width), mask);
            kernels::scaleBy(std::span(layer.slopes).subspan(first, layer.width), mask);
        }
    }

    static void passBack(DenseLayer& from, DenseLayer& to) {
        from.passGradientTo(to.gradient);
        kernels::scaleBy(to.gradient, to.slopes.data());
    }

    static void passBack(Layers& layers) {
        for (std::size_t layer = layers.size() - 1; layer > 0; --layer)
            passBack(layers[layer], layers[layer - 1]);
    }

    /// Leaves only the row's branch to do.
    void passBackToTheBranches(const Matrix& gradient) {
        DenseLayer& last = lastLayer();
        last.gradient.resize(last.values.size());
        for (int output = 0; output < last.outputs; ++output)
            for (int row = 0; row < last.rows; ++row)
                last.gradient[static_cast<std::size_t>(row) * last.width + output] = gradient(output, row);
        if (m_extra.empty())
            return;
        passBack(m_joint);
        passBack(m_joint[0], m_extra.back());
        passBack(m_extra);
    }

    /// Gating the first weights is the same as gating the inputs, and needs no gradient by the inputs.
    const float* gatedWeights() {
        if (!m_gates)
            return nullptr;
        const DenseLayer& first = m_row[0];
        m_gated.resize(first.weight.values.size());
        for (std::size_t input = 0; input < static_cast<std::size_t>(first.inputs); ++input)
            kernels::multiply({1,
                               1,
                               first.width,
                               {&m_gates->values[input]},
                               &first.weight.values[input * first.width],
                               &m_gated[input * first.width]});
        return m_gated.data();
    }

    void splitGatedGradient(float penalty) {
        DenseLayer& first = m_row[0];
        m_gates->gradient.resize(m_gates->values.size());
        for (std::size_t input = 0; input < static_cast<std::size_t>(first.inputs); ++input) {
            const float gate = m_gates->values[input];
            const float* const weights = &first.weight.values[input * first.width];
            float* const gradients = &first.weight.gradient[input * first.width];
            float sum = 0;
#pragma omp simd reduction(+ : sum)
            for (int output = 0; output < first.width; ++output) {
                sum += weights[output] * gradients[output];
                gradients[output] *= gate;
            }
            m_gates->gradient[input] = sum + std::copysign(penalty, gate);
        }
    }

    DenseSettings m_settings;
    std::mt19937_64 m_random;
    Layers m_row;
    Layers m_extra;
    Layers m_joint;
    std::optional<TrainedArray> m_gates;
    AlignedFloats m_gated;
    AlignedFloats m_masks;
    AlignedFloats m_byExtra;
    Matrix m_outputs;
    double m_updates = 0;
};

} // namespace

std::unique_ptr<DenseNetwork> makeVectorNetwork(const Weights& weights, const DenseSettings& settings) {
    return std::make_unique<VectorNetwork>(weights, settings);
}

} // namespace fuzzyscope
