#include "core/learning/tensors/optimiser.h"

#include "core/learning/kernels/elementwise.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {
namespace {

using Slot = Optimiser::Slot;

AdamSettings settingsFor(bool decays, AdamSettings adam) {
    adam.weightDecay = decays ? adam.weightDecay : 0;
    return adam;
}

/// The tensors may be anywhere, but only on the CPU is this quick.
Tensor updateWithKernels(const std::vector<Slot>& due, const AdamSettings& adam, double learningRate, double clipNorm) {
    double squares = 0;
    for (const Slot& slot : due) {
        const Tensor gradient = slot.gradient.cpu();
        squares += kernels::sumOfSquares(std::span(floats(gradient), gradient.numel()));
    }
    const double norm = std::sqrt(squares);
    for (const Slot& slot : std::isfinite(norm) ? std::span(due) : std::span<const Slot>()) {
        kernels::AdamUpdate update =
            kernels::adamUpdate(settingsFor(slot.decays, adam), learningRate, slot.steps.add_(1).item<double>());
        update.gradientFactor = static_cast<float>(std::min(clipNorm / norm, 1.0));
        const std::array here{slot.value.cpu(), slot.gradient.cpu(), slot.firstMoment.cpu(), slot.secondMoment.cpu()};
        constexpr std::int64_t piece = 1 << 16;
        const std::int64_t size = slot.value.numel();
        at::parallel_for(0, (size + piece - 1) / piece, 1, [&](std::int64_t begin, std::int64_t end) {
            const std::int64_t first = begin * piece;
            kernels::descend(update, std::span(floats(here[0]) + first, std::min(end * piece, size) - first),
                             floats(here[1]) + first, floats(here[2]) + first, floats(here[3]) + first);
        });
        if (!slot.value.is_cpu()) {
            slot.value.copy_(here[0]);
            slot.firstMoment.copy_(here[2]);
            slot.secondMoment.copy_(here[3]);
        }
    }
    return at::full({}, norm, due.front().value.options());
}

// The one place where LibTorch's versions differ: the fused update runs on every device from 2.4 on.
#if TORCH_VERSION_MAJOR * 100 + TORCH_VERSION_MINOR >= 204
/// The device itself clips, and decides whether to skip, so the host reads nothing.
Tensor updateWithOperators(const std::vector<Slot>& due, const AdamSettings& adam, double learningRate,
                           double clipNorm) {
    const auto column = [&](Tensor Slot::*member, std::optional<bool> decays) {
        std::vector<Tensor> tensors;
        for (const Slot& slot : due)
            if (decays.value_or(slot.decays) == slot.decays)
                tensors.push_back(slot.*member);
        return tensors;
    };
    Tensor norm = at::stack(at::_foreach_norm(column(&Slot::gradient, std::nullopt))).norm();
    const Tensor divisor = (norm / clipNorm).clamp_min(1);
    const Tensor isBroken = norm.isfinite().logical_not().to(at::kFloat);
    at::_foreach_add_(column(&Slot::steps, std::nullopt), 1);
    for (const bool decays : {true, false})
        if (const std::vector<Tensor> values = column(&Slot::value, decays); !values.empty())
            at::_fused_adamw_(values, column(&Slot::gradient, decays), column(&Slot::firstMoment, decays),
                              column(&Slot::secondMoment, decays), {}, column(&Slot::steps, decays), learningRate,
                              adam.firstMomentDecay, adam.secondMomentDecay, settingsFor(decays, adam).weightDecay,
                              AdamSettings::epsilon, /*amsgrad=*/false, /*maximize=*/false, divisor, isBroken);
    return norm;
}
#else
constexpr auto updateWithOperators = updateWithKernels;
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

Tensor Optimiser::descend(const Tensor& loss, double learningRate) {
    const std::vector<Tensor> gradients =
        torch::autograd::grad({loss}, m_trained, {}, false, false, /*allow_unused=*/true);
    std::vector<Slot> due;
    for (std::size_t index = 0; index < m_slots.size(); ++index)
        if (gradients[index].defined()) // Both updates walk memory and ignore strides.
            due.emplace_back(m_slots[index]).gradient = gradients[index].contiguous();
    return (runsOnKernels(loss) ? updateWithKernels : updateWithOperators)(due, m_adam, learningRate, m_clipNorm);
}

} // namespace fuzzyscope
