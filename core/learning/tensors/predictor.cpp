#include "core/learning/predictor.h"

#include "core/learning/tensors/cvae.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {

struct Predictor::State {
    State(const Checkpoint& checkpoint, const Hardware& hardware)
        : shape(checkpoint.inputShape), thread(hardware), parameters(checkpoint, thread.device()),
          model(checkpoint, parameters) {}

    Tensor load(const SampleSet& samples, int first, int count) const {
        return asInput(viewOf(samples).narrow(0, first, count).to(thread.device()));
    }

    ImageShape shape;
    TorchThread thread;
    Parameters parameters;
    Cvae model;
};

Predictor::Predictor(const Checkpoint& checkpoint, Hardware hardware)
    : m_state(std::make_unique<State>(checkpoint, hardware)) {}

Predictor::~Predictor() = default;

Matrix Predictor::encode(const SampleSet& samples, int first, int count) const {
    return toMatrix(m_state->model.encode(m_state->load(samples, first, count), {}).mean);
}

Assessment Predictor::assess(const SampleSet& samples, int first, int count) const {
    const Cvae& model = m_state->model;
    const Tensor batch = m_state->load(samples, first, count);
    Tensor features;
    const Posterior posterior = model.encode(batch, {}, &features);
    return {toMatrix(posterior.mean), toVector(model.likelihood().nats(model.decode(posterior.mean, {}), batch)),
            toMatrix(features)};
}

std::vector<LayerPlan> Predictor::layers() const {
    return m_state->model.layers();
}

SampleSet Predictor::decode(const Matrix& latents) const {
    const Likelihood& likelihood = m_state->model.likelihood();
    const Tensor means = likelihood.mean(m_state->model.decode(viewOf(latents).to(m_state->thread.device()), {}));
    if (likelihood.isForVectors())
        return {.vectors = toMatrix(means)};
    const Tensor bytes = means.mul_(255).round_().to(at::kCPU, at::kByte).contiguous();
    const std::span pixels(bytes.data_ptr<std::uint8_t>(), bytes.numel());
    return {{m_state->shape, {}, {pixels.begin(), pixels.end()}}};
}

} // namespace fuzzyscope
