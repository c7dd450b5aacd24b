#include "core/learning/tensors/layers.h"

#include "core/learning/tensors/linear_maps.h"

namespace fuzzyscope {

Stack::Stack(Parameters& parameters, std::string name, ImageShape input)
    : m_parameters(parameters), m_name(std::move(name)), m_shape(input) {}

void Stack::dense(int outputs, Activation activation) {
    add({}, {outputs, m_shape.values()}, {1, 1, outputs}, activation,
        [](const Tensor& x, const Tensor& weight, const Tensor& bias) { return denseMap(x.flatten(1), weight, bias); });
    if (m_layersToFirstDense == 0)
        m_layersToFirstDense = m_layers.size();
}

void Stack::convolution(const Convolution& spec, Activation activation) {
    const Stepping stepping{spec.stride, spec.padding};
    const auto shrink = [&](int side) { return sideAfterConvolution(side, spec.kernel, stepping); };
    add({.kind = LayerPlan::Kind::Convolution, .stride = spec.stride, .padding = spec.padding},
        {spec.channels, spec.kernel, spec.kernel, m_shape.channels},
        {shrink(m_shape.height), shrink(m_shape.width), spec.channels}, activation,
        [stepping](const Tensor& x, const Tensor& weight, const Tensor& bias) {
            return convolve(x, weight, bias, stepping);
        });
}

void Stack::transposedConvolution(const Convolution& spec, Activation activation) {
    const Stepping stepping{spec.stride, spec.padding};
    const auto grow = [&](int side) { return sideAfterTransposedConvolution(side, spec.kernel, stepping); };
    add({.kind = LayerPlan::Kind::TransposedConvolution, .stride = spec.stride, .padding = spec.padding},
        {m_shape.channels, spec.kernel, spec.kernel, spec.channels},
        {grow(m_shape.height), grow(m_shape.width), spec.channels}, activation,
        [stepping](const Tensor& x, const Tensor& weight, const Tensor& bias) {
            return convolveTransposed(x, weight, bias, stepping);
        });
}

void Stack::reshape(ImageShape shape) {
    m_plans.back().output = shape;
    m_shape = shape;
    m_layers.emplace_back([shape](const Tensor& x, Mode) {
        return x.view({-1, shape.height, shape.width, shape.channels});
    });
}

void Stack::add(LayerPlan plan, at::IntArrayRef weightShape, ImageShape output, Activation activation,
                const Linear& linear) {
    plan.name = concat(m_name, '.', m_plans.size());
    plan.hasNorm = activation == Activation::NormSilu;
    plan.hasSilu = activation != Activation::None;
    plan.output = output;
    const std::string prefix = m_plans.emplace_back(std::move(plan)).name + '.';
    const std::int64_t inputs = c10::multiply_integers(weightShape.slice(1));
    const std::int64_t channels = output.channels;
    const bool normalised = activation == Activation::NormSilu;
    const Tensor weight = m_parameters.random(prefix + "weight", weightShape, Role::Weight, inputs);
    m_bias = normalised ? Tensor() : m_parameters.random(prefix + "bias", channels, Role::Offset, inputs);
    m_shape = output;
    m_layers.emplace_back([linear, weight, bias = m_bias](const Tensor& x, Mode) { return linear(x, weight, bias); });

    if (normalised) {
        const BatchNorm norm{m_parameters.filled(prefix + "norm.scale", channels, Role::Offset, 1),
                             m_parameters.filled(prefix + "norm.shift", channels, Role::Offset, 0),
                             m_parameters.filled(prefix + "norm.mean", channels, Role::Statistic, 0),
                             m_parameters.filled(prefix + "norm.variance", channels, Role::Statistic, 1)};
        m_layers.emplace_back([norm](const Tensor& x, Mode mode) { return normSilu(x, norm, mode); });
    } else if (activation == Activation::Silu) {
        m_layers.emplace_back([](const Tensor& x, Mode) { return at::silu(x); });
    }
}

Tensor Stack::operator()(Tensor x, Mode mode, Tensor* firstDense) const {
    for (std::size_t done = 1; done <= m_layers.size(); ++done) {
        x = m_layers[done - 1](x, mode);
        if (firstDense != nullptr && done == m_layersToFirstDense)
            *firstDense = x;
    }
    return x;
}

} // namespace fuzzyscope
