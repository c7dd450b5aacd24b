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
    const Tensor& termCentres() const { return m_centres; }
    const Tensor& termShapes() const { return m_shapes; }
    bool hasRules() const { return m_rules.mixing.defined(); }
    const RuleTensors& rules() const { return m_rules; }

private:
    Stack m_encoder;
    Stack m_decoder;
    Likelihood m_likelihood;
    Tensor m_centres;
    Tensor m_shapes;
    RuleTensors m_rules;
};

/// |A (z - c)|^2 for each mean and term.
Tensor squaredRadii(const Tensor& means, const Tensor& centres, const Tensor& shapes);

} // namespace fuzzyscope
