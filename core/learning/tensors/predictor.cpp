#include "core/learning/predictor.h"

#include "core/learning/tensors/cvae.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {

struct Predictor::State {
    State(const Checkpoint& checkpoint, const Hardware& hardware)
        : shape(checkpoint.imageShape), thread(hardware), parameters(checkpoint, thread.device()),
          model(checkpoint, parameters) {}

    Tensor load(const ImageSet& images, int first, int count) const {
        return toUnitRange(viewOf(images).narrow(0, first, count).to(thread.device()));
    }

    ImageShape shape;
    TorchThread thread;
    Parameters parameters;
    Cvae model;
};

Predictor::Predictor(const Checkpoint& checkpoint, Hardware hardware)
    : m_state(std::make_unique<State>(checkpoint, hardware)) {}

Predictor::~Predictor() = default;

Matrix Predictor::encode(const ImageSet& images, int first, int count) const {
    return toMatrix(m_state->model.encode(m_state->load(images, first, count), {}).mean);
}

Assessment Predictor::assess(const ImageSet& images, int first, int count) const {
    const Tensor batch = m_state->load(images, first, count);
    const Posterior posterior = m_state->model.encode(batch, {});
    return {toMatrix(posterior.mean), toVector(reconstructionNats(m_state->model.decode(posterior.mean, {}), batch)),
            toVector(posterior.kl())};
}

ImageSet Predictor::decode(const Matrix& latents) const {
    const Tensor logits = m_state->model.decode(viewOf(latents).to(m_state->thread.device()), {});
    const Tensor bytes = logits.sigmoid().mul_(255).round_().to(at::kCPU, at::kByte).contiguous();
    const std::span pixels(bytes.data_ptr<std::uint8_t>(), bytes.numel());
    return {m_state->shape, {}, {pixels.begin(), pixels.end()}};
}

} // namespace fuzzyscope
