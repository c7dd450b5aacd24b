#include "core/learning/tensors/optimiser.h"

namespace fuzzyscope {
namespace {

// The one place where LibTorch's versions differ: the fused update runs on the CPU from 2.4 on.
#if TORCH_VERSION_MAJOR * 100 + TORCH_VERSION_MINOR >= 204
void updateAll(const std::vector<Optimiser::Slot>& due, const AdamSettings& adam, double learningRate) {
    const auto column = [&](Tensor Optimiser::Slot::*member) {
        std::vector<Tensor> tensors;
        tensors.reserve(due.size());
        for (const Optimiser::Slot& slot : due)
            tensors.push_back(slot.*member);
        return tensors;
    };
    using Slot = Optimiser::Slot;
    at::_fused_adamw_(column(&Slot::value), column(&Slot::gradient), column(&Slot::firstMoment),
                      column(&Slot::secondMoment), {}, column(&Slot::steps), learningRate, adam.firstMomentDecay,
                      adam.secondMomentDecay, adam.weightDecay, AdamSettings::epsilon, /*amsgrad=*/false,
                      /*maximize=*/false);
}
#else
void updateAll(const std::vector<Optimiser::Slot>& due, const AdamSettings& adam, double learningRate) {
    for (const Optimiser::Slot& slot : due) {
        const auto steps = slot.steps.item<double>();
        slot.firstMoment.lerp_(slot.gradient, 1 - adam.firstMomentDecay);
        slot.secondMoment.mul_(adam.secondMomentDecay)
            .addcmul_(slot.gradient, slot.gradient, 1 - adam.secondMomentDecay);
        const Tensor spread =
            slot.secondMoment.div(1 - std::pow(adam.secondMomentDecay, steps)).sqrt_().add_(AdamSettings::epsilon);
        slot.value.mul_(1 - learningRate * adam.weightDecay)
            .addcdiv_(slot.firstMoment, spread, -learningRate / (1 - std::pow(adam.firstMomentDecay, steps)));
    }
}
#endif

} // namespace

Optimiser::Optimiser(const std::vector<Parameter>& parameters, const AdamSettings& adam, double clipNorm)
    : m_adam(adam), m_clipNorm(clipNorm) {
    for (const Parameter& parameter : parameters) {
        if (parameter.role == Role::Statistic)
            continue;
        const Tensor value = parameter.tensor.detach();
        m_trained.push_back(parameter.tensor);
        m_slots.push_back({value, at::zeros_like(value), at::zeros_like(value), at::zeros({}, value.options()),
                           Tensor(), parameter.role == Role::Weight});
    }
}

bool Optimiser::descend(const Tensor& loss, double learningRate) {
    const std::vector<Tensor> gradients =
        torch::autograd::grad({loss}, m_trained, {}, false, false, /*allow_unused=*/true);
    std::vector<Slot> decaying;
    std::vector<Slot> others;
    std::vector<Tensor> squaredNorms;
    for (std::size_t index = 0; index < m_slots.size(); ++index) {
        if (!gradients[index].defined())
            continue;
        Slot slot = m_slots[index];
        slot.gradient = gradients[index].contiguous(); // The fused update walks memory and ignores strides.
        squaredNorms.push_back(slot.gradient.view(-1).dot(slot.gradient.view(-1)));
        (slot.decays ? decaying : others).push_back(std::move(slot));
    }
    const double norm = std::sqrt(at::stack(squaredNorms).sum().item<double>());
    if (!std::isfinite(norm))
        return false;

    for (const auto& [due, weightDecay] : {std::pair(&decaying, m_adam.weightDecay), std::pair(&others, 0.0)}) {
        for (const Slot& slot : *due) {
            slot.steps.add_(1);
            if (norm > m_clipNorm)
                slot.gradient.mul_(m_clipNorm / norm);
        }
        if (!due->empty())
            updateAll(*due, {m_adam.firstMomentDecay, m_adam.secondMomentDecay, weightDecay}, learningRate);
    }
    return true;
}

} // namespace fuzzyscope
