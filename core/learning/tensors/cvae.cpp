#include "core/learning/tensors/cvae.h"

#include "core/learning/tensors/networks.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {

Tensor Posterior::kl() const {
    return (0.5 * (mean * mean + deviation * deviation - 1) - deviation.log()).sum(1);
}

Tensor Posterior::notebookKl() const {
    return 0.5 * (mean * mean + raw.exp() - 1 - raw).sum(1);
}

Cvae::Cvae(const Checkpoint& checkpoint, Parameters& parameters)
    : m_encoder(parameters, "encoder", checkpoint.inputShape),
      m_decoder(parameters, "decoder", {1, 1, checkpoint.architecture.latent}), m_likelihood(checkpoint, parameters) {
    (checkpoint.readsVectors ? buildDenseNetwork : buildNetwork)(checkpoint.architecture, m_encoder, m_decoder);
    const std::int64_t count = checkpoint.terms().count();
    const std::int64_t size = checkpoint.architecture.termDims;
    m_terms.centres = parameters.filled(termCentresName, {count, size}, Role::Offset, 0);
    m_terms.shapes = parameters.filled(termShapesName, {count, size, size}, Role::Offset, 0);
    if (checkpoint.architecture.inference != Inference::Mamdani)
        return;
    const std::int64_t features = ruleFeaturesOf(checkpoint.architecture);
    m_terms.rules = {parameters.filled(ruleMixingName, {features, checkpoint.architecture.latent}, Role::Offset, 0),
                     parameters.filled(ruleCentresName, {count * rulesPerClass, features}, Role::Offset, 0),
                     parameters.filled(ruleSharpnessName, {count * rulesPerClass, features}, Role::Offset, 0)};
}

Posterior Cvae::encode(const Tensor& images, Mode mode, Tensor* features) const {
    // The article's epsilon: it keeps the deviation off 0, where its logarithm would end the run.
    constexpr double epsilon = 1e-8;
    const std::vector<Tensor> halves = m_encoder(images, mode, features).chunk(2, 1);
    return {halves[0], at::softplus(halves[1]) + epsilon, halves[1]};
}

Tensor Cvae::decode(const Tensor& latents, Mode mode) const {
    return m_decoder(latents, mode).flatten(1);
}

void Cvae::startFromMeanOf(const Tensor& images) const {
    const Tensor bias = m_decoder.bias().detach();
    bias.copy_(m_likelihood.outputsFor(images.reshape({-1, bias.size(0)}).mean(0)));
}

std::vector<LayerPlan> Cvae::layers() const {
    std::vector<LayerPlan> plans = m_encoder.plans();
    plans.insert(plans.end(), m_decoder.plans().begin(), m_decoder.plans().end());
    return plans;
}

Tensor squaredRadii(const Tensor& means, const Tensor& centres, const Tensor& shapes) {
    const Tensor offsets = means.narrow(1, 0, centres.size(1)).t().unsqueeze(0) - centres.unsqueeze(2);
    const Tensor scaled = at::bmm(shapes, offsets);
    return (scaled * scaled).sum(1).t();
}

Tensor RuleTensors::squaredRadii(const Tensor& means) const {
    const Tensor misses = (means.mm(mixing.t()).unsqueeze(1) - centres) * sharpness;
    return (misses * misses).sum(2).view({means.size(0), -1, rulesPerClass}).amin(2);
}

TermTensors TermTensors::copied() const {
    const auto copy = [](const Tensor& tensor) { return tensor.defined() ? tensor.detach().clone() : tensor; };
    return {copy(centres), copy(shapes), {copy(rules.mixing), copy(rules.centres), copy(rules.sharpness)}};
}

TermLayer TermTensors::read(Falloff falloff) const {
    TermLayer layer{toMatrix(centres), toMatrix(shapes.detach().flatten(1)), falloff};
    if (hasRules())
        layer.rules = {toMatrix(rules.mixing), toMatrix(rules.centres), toMatrix(rules.sharpness)};
    return layer;
}

} // namespace fuzzyscope
