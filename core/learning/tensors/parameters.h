#pragma once

#include "core/learning/checkpoint.h"
#include "core/learning/tensors/torch.h"

namespace fuzzyscope {

enum class Role {
    Weight,    ///< Trained, with weight decay.
    Offset,    ///< Trained, without: biases, the norms' scales and the terms.
    Statistic, ///< Not trained.
};

struct Parameter {
    std::string name;
    Role role;
    Tensor tensor;
};

/// Hands a network its named tensors as it is built.
class Parameters {
public:
    /// For inference: the tensors read the checkpoint in place.
    Parameters(const Checkpoint& checkpoint, at::Device device);
    /// For training: the tensors are copies, and those that a new model lacks are drawn from `generator`.
    Parameters(const Checkpoint& checkpoint, at::Device device, at::Generator generator);

    /// When new, uniform within 1 / sqrt(inputs) of zero, as in PyTorch.
    Tensor random(const std::string& name, at::IntArrayRef shape, Role role, std::int64_t inputs);
    Tensor filled(const std::string& name, at::IntArrayRef shape, Role role, double value);

    const std::vector<Parameter>& all() const { return m_parameters; }

private:
    Tensor add(const std::string& name, at::IntArrayRef shape, Role role, const std::function<Tensor()>& draw);

    const Checkpoint& m_checkpoint;
    at::Device m_device;
    std::optional<at::Generator> m_generator;
    std::vector<Parameter> m_parameters;
};

Weights weightsOf(const std::vector<Parameter>& parameters);

} // namespace fuzzyscope
