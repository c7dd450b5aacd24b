#include "core/learning/tensors/parameters.h"

#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {

Parameters::Parameters(const Checkpoint& checkpoint, at::Device device) : m_checkpoint(checkpoint), m_device(device) {}

Parameters::Parameters(const Checkpoint& checkpoint, at::Device device, at::Generator generator)
    : m_checkpoint(checkpoint), m_device(device), m_generator(std::move(generator)) {}

Tensor Parameters::random(const std::string& name, at::IntArrayRef shape, Role role, std::int64_t inputs) {
    const double bound = 1 / std::sqrt(static_cast<double>(inputs));
    return add(name, shape, role, [&] { return at::empty(shape).uniform_(-bound, bound, *m_generator); });
}

Tensor Parameters::filled(const std::string& name, at::IntArrayRef shape, Role role, double value) {
    return add(name, shape, role, [&] { return at::full(shape, value, at::kFloat); });
}

Tensor Parameters::add(const std::string& name, at::IntArrayRef shape, Role role, const std::function<Tensor()>& draw) {
    constexpr std::int64_t largestLayer = 100'000'000;
    if (c10::multiply_integers(shape) > largestLayer)
        throw Error("on ", m_checkpoint.inputShape.text(), " images a layer of the ",
                    nameOf(m_checkpoint.architecture.network), " network would pass the limit of 100 million weights");
    const bool training = m_generator.has_value();
    const auto stored = m_checkpoint.weights.find(name);
    Tensor tensor;
    if (stored != m_checkpoint.weights.end() && shape.equals(stored->second.shape))
        tensor = viewOf(stored->second.values.data(), shape).to(m_device, at::kFloat, false, /*copy=*/training);
    else if (training && m_checkpoint.steps == 0)
        tensor = draw().to(m_device);
    else
        throw Error("the model is damaged: ", name, " is missing or has the wrong shape");
    tensor.set_requires_grad(training && role != Role::Statistic);
    m_parameters.push_back({name, role, tensor});
    return tensor;
}

Weights weightsOf(const std::vector<Parameter>& parameters) {
    Weights weights;
    for (const Parameter& parameter : parameters)
        weights[parameter.name] = {parameter.tensor.sizes().vec(), toVector(parameter.tensor)};
    return weights;
}

} // namespace fuzzyscope
