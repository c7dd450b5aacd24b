#pragma once

#include "core/learning/adam.h"
#include "core/learning/dense/network_plan.h"
#include "core/learning/options.h"
#include <memory>

namespace fuzzyscope {

struct DenseSettings {
    Nonlinearity nonlinearity = Nonlinearity::Silu;
    AdamSettings adam;

    /// The share of the row branch's activations that each pass drops. It must be 0 for a network that predicts.
    float dropout = 0;
    std::uint64_t seed = 0;
};

/// What changes from one update to the next.
struct Pace {
    double rate = 0;
    /// The weight of the gates' L1 norm in the loss.
    float gatePenalty = 0;
};

/// A network of a NetworkPlan, with its optimiser. Losses are the caller's: it hands back their gradient.
class DenseNetwork {
public:
    virtual ~DenseNetwork() = default;

    /// `extras` has one or more copies of a number for each row, copy after copy, or is empty for a network without an
    /// extra. The result has a row for each output and a column for each extra. `rows` must stay as it is until the
    /// gradient has been used.
    virtual const Matrix& forward(const Matrix& rows, std::span<const float> extras) = 0;

    /// One update, from the gradient of the loss by the last outputs.
    virtual void learn(const Matrix& gradient, Pace pace) = 0;

    /// The gradient by the last extras. It changes no weight.
    virtual std::span<const float> extraGradient(const Matrix& gradient) = 0;

    virtual Weights weights() const = 0;
};

/// With the gradients written out by hand, on the calling thread alone.
std::unique_ptr<DenseNetwork> makeVectorNetwork(const Weights& weights, const DenseSettings& settings);

/// With LibTorch's operators and autograd.
std::unique_ptr<DenseNetwork> makeTorchNetwork(const Weights& weights, const DenseSettings& settings, Device device);

inline std::unique_ptr<DenseNetwork> makeDenseNetwork(const Weights& weights, const DenseSettings& settings,
                                                      Device device) {
    return device == Device::Cpu ? makeVectorNetwork(weights, settings) : makeTorchNetwork(weights, settings, device);
}

} // namespace fuzzyscope
