#include "core/learning/dense/dense_network.h"
#include "core/learning/tensors/optimiser.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {

namespace {

std::vector<Parameter> trainedCopies(const Weights& weights, at::Device device) {
    std::vector<Parameter> parameters;
    for (const auto& [name, array] : weights)
        parameters.push_back({name, array.shape.size() == 2 ? Role::Weight : Role::Offset,
                              viewOf(array.values.data(), array.shape)
                                  .to(device, at::kFloat, false, /*copy=*/true)
                                  .set_requires_grad(true)});
    return parameters;
}

class TorchNetwork final : public DenseNetwork {
public:
    TorchNetwork(const Weights& weights, const DenseSettings& settings, at::Device device)
        : m_settings(settings), m_device(device), m_generator(at::detail::createCPUGenerator(settings.seed)),
          m_parameters(trainedCopies(weights, device)),
          m_optimiser(m_parameters, settings.adam, std::numeric_limits<double>::infinity()) {
        for (const Parameter& parameter : m_parameters)
            m_named[parameter.name] = parameter.tensor;
    }

    const Matrix& forward(const Matrix& rows, std::span<const float> extras) override {
        const Tensor inputs = viewOf(rows).to(m_device);
        m_result = pass(Branch::Row, m_named.contains(gatesName) ? inputs * m_named.at(gatesName) : inputs);
        if (!extras.empty()) {
            m_extras = viewOf(extras.data(), {std::ssize(extras), 1})
                           .to(m_device, at::kFloat, false, /*copy=*/true)
                           .set_requires_grad(true);
            m_result = pass(Branch::Joint, activated(pass(Branch::Extra, m_extras) +
                                                     m_result.repeat({countOf(extras) / rows.rows, 1})));
        }
        m_outputs = toMatrix(m_result.t());
        return m_outputs;
    }

    void learn(const Matrix& gradient, Pace pace) override {
        const Tensor loss = lossWith(gradient);
        m_optimiser.descend(m_named.contains(gatesName) ? loss + pace.gatePenalty * m_named.at(gatesName).abs().sum()
                                                        : loss,
                            pace.rate);
    }

    std::span<const float> extraGradient(const Matrix& gradient) override {
        m_byExtra = toVector(torch::autograd::grad({lossWith(gradient)}, {m_extras}, {}, /*retain_graph=*/true)[0]);
        return m_byExtra;
    }

    Weights weights() const override { return weightsOf(m_parameters); }

private:
    Tensor lossWith(const Matrix& gradient) const { return (m_result * viewOf(gradient).to(m_device).t()).sum(); }

    Tensor activated(const Tensor& x) const {
        if (m_settings.nonlinearity == Nonlinearity::Silu)
            return at::silu(x);
        return m_settings.nonlinearity == Nonlinearity::Elu ? at::elu(x) : at::relu(x);
    }

    Tensor pass(Branch branch, Tensor x) {
        const double kept = 1 - m_settings.dropout;
        for (int layer = 0; m_named.contains(weightName(branch, layer)); ++layer) {
            if (layer > 0)
                x = activated(x);
            if (layer > 0 && branch == Branch::Row && kept < 1)
                x = x * (at::rand(x.sizes(), m_generator).to(m_device) < kept) / kept;
            x = at::addmm(m_named.at(biasName(branch, layer)), x, m_named.at(weightName(branch, layer)));
        }
        return x;
    }

    DenseSettings m_settings;
    at::Device m_device;
    at::Generator m_generator;
    std::vector<Parameter> m_parameters;
    std::map<std::string, Tensor> m_named;
    Optimiser m_optimiser;
    Tensor m_extras;
    Tensor m_result;
    Matrix m_outputs;
    std::vector<float> m_byExtra;
};

} // namespace

std::unique_ptr<DenseNetwork> makeTorchNetwork(const Weights& weights, const DenseSettings& settings, Device device) {
    return std::make_unique<TorchNetwork>(weights, settings, device == Device::Cuda ? at::kCUDA : at::kCPU);
}

} // namespace fuzzyscope
