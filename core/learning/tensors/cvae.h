#pragma once

#include "core/learning/tensors/layers.h"
#include "core/learning/tensors/likelihood.h"

namespace fuzzyscope {

/// A diagonal Gaussian over the latent space for each image.
struct Posterior {
    Tensor mean;
    Tensor deviation;
    /// What the encoder puts out for the deviation.
    Tensor raw;

    /// KL divergence from the standard normal, for each image.
    Tensor kl() const;
    /// The same as if `raw` were the log variance.
    Tensor notebookKl() const;
};

/// A RuleBase that can be trained.
struct RuleTensors {
    Tensor mixing;
    Tensor centres;
    Tensor sharpness;

    /// RuleBase::squaredRadius for each mean and term.
    Tensor squaredRadii(const Tensor& means) const;
};

/// A TermLayer that can be trained.
struct TermTensors {
    Tensor centres;
    Tensor shapes;
    RuleTensors rules;

    bool hasRules() const { return rules.mixing.defined(); }
    /// A copy on the same device, which later updates leave alone.
    TermTensors copied() const;
    TermLayer read(Falloff falloff) const;
};

/// The encoder, the decoder and the terms.
class Cvae {
public:
    Cvae(const Checkpoint& checkpoint, Parameters& parameters);

    /// `features` is given those of an Assessment, unless it is null.
    Posterior encode(const Tensor& images, Mode mode, Tensor* features = nullptr) const;
    /// A row for each latent vector, of what likelihood() takes.
    Tensor decode(const Tensor& latents, Mode mode) const;
    /// Lets an untrained decoder start from the mean of these images instead of from grey.
    void startFromMeanOf(const Tensor& images) const;

    const Likelihood& likelihood() const { return m_likelihood; }
    std::vector<LayerPlan> layers() const;
    const TermTensors& terms() const { return m_terms; }

private:
    Stack m_encoder;
    Stack m_decoder;
    Likelihood m_likelihood;
    TermTensors m_terms;
};

/// |A (z - c)|^2 for each mean and term.
Tensor squaredRadii(const Tensor& means, const Tensor& centres, const Tensor& shapes);

} // namespace fuzzyscope
