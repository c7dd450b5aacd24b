#include "core/learning/tensors/likelihood.h"

#include "core/learning/kernels/elementwise.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {
namespace {

/// `slopes` may be undefined.
Tensor bernoulliNatsOf(const Tensor& logits, const Tensor& targets, const Tensor& slopes) {
    Tensor nats = at::empty({logits.size(0)});
    const std::int64_t length = logits.size(1);
    for (std::int64_t row = 0; row < logits.size(0); ++row)
        floats(nats)[row] =
            kernels::bernoulliNats(std::span(floats(logits) + row * length, length), floats(targets) + row * length,
                                   slopes.defined() ? floats(slopes) + row * length : nullptr);
    return nats;
}

struct FusedBernoulli : torch::autograd::Function<FusedBernoulli> {
    static Tensor forward(AutogradContext* context, const Tensor& logits, const Tensor& targets) {
        const Tensor slopes = at::empty_like(logits);
        context->save_for_backward({slopes});
        return bernoulliNatsOf(logits, targets, slopes);
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        return {context->get_saved_variables()[0] * gradients[0].unsqueeze(1), Tensor()};
    }
};

} // namespace

Likelihood::Likelihood(const Checkpoint& checkpoint, Parameters& parameters) {
    if (!checkpoint.readsVectors)
        return;
    const std::int64_t length = checkpoint.inputShape.values();
    m_spread = parameters.filled("likelihood.spread", length, Role::Offset, -1);
    if (checkpoint.flags.empty())
        return;
    const Tensor flags = viewOf(checkpoint.flags.data(), std::ssize(checkpoint.flags)).to(at::kLong);
    m_isFlag = at::zeros(length, at::kBool).index_fill_(0, flags, true).to(m_spread.device());
}

Tensor Likelihood::nats(const Tensor& outputs, const Tensor& samples) const {
    const Tensor values = samples.flatten(1);
    if (!isForVectors() && runsOnKernels(outputs))
        return wantsGradient(outputs) ? FusedBernoulli::apply(outputs.contiguous(), values.contiguous())
                                      : bernoulliNatsOf(outputs.contiguous(), values.contiguous(), {});
    const auto bernoulli = [&] {
        return at::binary_cross_entropy_with_logits(outputs, values, {}, {}, at::Reduction::None);
    };
    if (!isForVectors())
        return bernoulli().sum(1);
    const Tensor deviation = leastDeviation + at::softplus(m_spread);
    const Tensor errors = (outputs - values) / deviation;
    const Tensor gaussian = 0.5 * errors * errors + (deviation / leastDeviation).log();
    return (m_isFlag.defined() ? at::where(m_isFlag, bernoulli(), gaussian) : gaussian).sum(1);
}

Tensor Likelihood::mean(const Tensor& outputs) const {
    if (!isForVectors())
        return outputs.sigmoid();
    return m_isFlag.defined() ? at::where(m_isFlag, outputs.sigmoid(), outputs) : outputs;
}

Tensor Likelihood::outputsFor(const Tensor& means) const {
    constexpr double margin = 0.01;
    if (!isForVectors())
        return at::logit(means, margin);
    return m_isFlag.defined() ? at::where(m_isFlag, at::logit(means, margin), means) : means;
}

} // namespace fuzzyscope
