#pragma once

#include "core/learning/tensors/parameters.h"

namespace fuzzyscope {

/// What the decoder's outputs mean. For pixels and for flags they are Bernoulli logits. For the other values of a
/// vector they are the means of Gaussians, each with a deviation that is learnt.
class Likelihood {
public:
    /// Without it, a value that can be decoded exactly would take over the whole loss.
    static constexpr double leastDeviation = 0.2;

    Likelihood(const Checkpoint& checkpoint, Parameters& parameters);

    bool isForVectors() const { return m_spread.defined(); }
    /// The negative log-likelihood of each sample, less that of a perfect fit, so that it is never below 0.
    Tensor nats(const Tensor& outputs, const Tensor& samples) const;
    Tensor mean(const Tensor& outputs) const;
    /// The outputs that have these means.
    Tensor outputsFor(const Tensor& means) const;

private:
    /// The deviation is leastDeviation + softplus(spread).
    Tensor m_spread;
    /// Undefined if there are no flags.
    Tensor m_isFlag;
};

} // namespace fuzzyscope
