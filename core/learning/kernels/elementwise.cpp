#include "core/learning/kernels/elementwise.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learning/kernels/elementwise.cpp"
#include <hwy/foreach_target.h>

#include "core/learning/kernels/vectors_inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace fuzzyscope::kernels::HWY_NAMESPACE {

void activateLoop(Nonlinearity kind, std::span<float> values, float* slopes) {
    const Vector zero = hn::Zero(Tag());
    for (std::int64_t at = 0; at < std::ssize(values); at += lanes()) {
        const Vector u = load(&values[at]);
        if (kind == Nonlinearity::Silu) {
            const Vector s = sigmoid(u);
            store(hn::Mul(u, s), &values[at]);
            store(hn::MulAdd(u, hn::NegMulAdd(s, s, s), s), slopes + at);
        } else if (kind == Nonlinearity::Elu) {
            const Vector slope = quickExp(hn::Min(u, zero));
            store(hn::Add(hn::Max(u, zero), hn::Sub(slope, constant(1))), &values[at]);
            store(slope, slopes + at);
        } else {
            store(hn::Max(u, zero), &values[at]);
            store(hn::IfThenElseZero(hn::Gt(u, zero), constant(1)), slopes + at);
        }
    }
}

void addLoop(std::span<float> values, const float* others) {
    for (std::int64_t at = 0; at < std::ssize(values); at += lanes())
        store(hn::Add(load(&values[at]), load(others + at)), &values[at]);
}

void scaleByLoop(std::span<float> values, const float* factors) {
    for (std::int64_t at = 0; at < std::ssize(values); at += lanes())
        store(hn::Mul(load(&values[at]), load(factors + at)), &values[at]);
}

void descendLoop(const AdamUpdate& settings, std::span<float> values, const float* gradients, float* first,
                 float* second) {
    const AdamUpdate adam = settings; // A copy cannot alias the arrays, so it stays in registers.
    for (std::int64_t at = 0; at < std::ssize(values); at += lanes()) {
        const std::int64_t left = std::ssize(values) - at;
        const Vector gradient = hn::Mul(loadFirst(gradients + at, left), constant(adam.gradientFactor));
        const Vector square = hn::Mul(gradient, gradient);
        const Vector mean =
            hn::MulAdd(constant(adam.firstDecay), hn::Sub(loadFirst(first + at, left), gradient), gradient);
        const Vector meanSquare =
            hn::MulAdd(constant(adam.secondDecay), hn::Sub(loadFirst(second + at, left), square), square);
        storeFirst(mean, first + at, left);
        storeFirst(meanSquare, second + at, left);
        const Vector spread = hn::MulAdd(hn::Sqrt(meanSquare), constant(adam.secondCorrection), constant(adam.epsilon));
        const Vector decayed = hn::Mul(loadFirst(&values[at], left), constant(adam.kept));
        storeFirst(hn::NegMulAdd(constant(adam.rate), hn::Div(mean, spread), decayed), &values[at], left);
    }
}

float sumOfSquaresLoop(std::span<const float> values) {
    Vector sum = hn::Zero(Tag());
    for (std::int64_t at = 0; at < std::ssize(values); at += lanes()) {
        const Vector value = loadFirst(&values[at], std::ssize(values) - at);
        sum = hn::MulAdd(value, value, sum);
    }
    return hn::GetLane(hn::SumOfLanes(Tag(), sum));
}

float bernoulliNatsLoop(std::span<const float> logits, const float* targets, float* slopes) {
    const Vector zero = hn::Zero(Tag());
    const Vector one = constant(1);
    Vector sum = zero;
    // max(u, 0) - u y + log(1 + exp(-|u|)). No factor is above 2, so 64 of them can share a logarithm.
    for (std::int64_t at = 0; at < std::ssize(logits);) {
        Vector factors = one;
        for (int taken = 0; taken < 64 && at < std::ssize(logits); ++taken, at += lanes()) {
            const std::int64_t left = std::min(std::ssize(logits) - at, lanes());
            const Vector u = loadFirst(&logits[at], left);
            const Vector target = loadFirst(targets + at, left);
            const Vector tail = hn::IfThenElseZero(hn::FirstN(Tag(), left), quickExp(hn::Neg(hn::Abs(u))));
            const Vector factor = hn::Add(one, tail);
            factors = hn::Mul(factors, factor);
            sum = hn::Add(sum, hn::NegMulAdd(u, target, hn::Max(u, zero)));
            if (slopes != nullptr)
                storeFirst(hn::Sub(hn::Div(hn::IfThenElse(hn::Lt(u, zero), tail, one), factor), target), slopes + at,
                           left);
        }
        sum = hn::Add(sum, hn::Log(Tag(), factors));
    }
    return hn::GetLane(hn::SumOfLanes(Tag(), sum));
}

void exponentialsLoop(std::span<float> values) {
    for (std::int64_t at = 0; at < std::ssize(values); at += lanes())
        store(hn::Exp(Tag(), load(&values[at])), &values[at]);
}

void exponentialsLessOneLoop(std::span<float> values) {
    for (std::int64_t at = 0; at < std::ssize(values); at += lanes())
        store(hn::Expm1(Tag(), load(&values[at])), &values[at]);
}

void logarithmsLoop(std::span<float> values) {
    for (std::int64_t at = 0; at < std::ssize(values); at += lanes())
        store(hn::Log(Tag(), load(&values[at])), &values[at]);
}

} // namespace fuzzyscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fuzzyscope::kernels {

HWY_EXPORT(sumOfSquaresLoop);
HWY_EXPORT(bernoulliNatsLoop);
HWY_EXPORT(activateLoop);
HWY_EXPORT(addLoop);
HWY_EXPORT(scaleByLoop);
HWY_EXPORT(descendLoop);
HWY_EXPORT(exponentialsLoop);
HWY_EXPORT(exponentialsLessOneLoop);
HWY_EXPORT(logarithmsLoop);

float sumOfSquares(std::span<const float> values) {
    return HWY_DYNAMIC_DISPATCH(sumOfSquaresLoop)(values);
}

float bernoulliNats(std::span<const float> logits, const float* targets, float* slopes) {
    return HWY_DYNAMIC_DISPATCH(bernoulliNatsLoop)(logits, targets, slopes);
}

AdamUpdate adamUpdate(const AdamSettings& adam, double rate, double steps) {
    return {static_cast<float>(rate / (1 - std::pow(adam.firstMomentDecay, steps))),
            static_cast<float>(1 - rate * adam.weightDecay),
            static_cast<float>(adam.firstMomentDecay),
            static_cast<float>(adam.secondMomentDecay),
            static_cast<float>(1 / std::sqrt(1 - std::pow(adam.secondMomentDecay, steps))),
            AdamSettings::epsilon};
}

void activate(Nonlinearity kind, std::span<float> values, float* slopes) {
    HWY_DYNAMIC_DISPATCH(activateLoop)(kind, values, slopes);
}

void add(std::span<float> values, const float* others) {
    HWY_DYNAMIC_DISPATCH(addLoop)(values, others);
}

void scaleBy(std::span<float> values, const float* factors) {
    HWY_DYNAMIC_DISPATCH(scaleByLoop)(values, factors);
}

void descend(const AdamUpdate& adam, std::span<float> values, const float* gradients, float* first, float* second) {
    HWY_DYNAMIC_DISPATCH(descendLoop)(adam, values, gradients, first, second);
}

void exponentials(std::span<float> values) {
    HWY_DYNAMIC_DISPATCH(exponentialsLoop)(values);
}

void exponentialsLessOne(std::span<float> values) {
    HWY_DYNAMIC_DISPATCH(exponentialsLessOneLoop)(values);
}

void logarithms(std::span<float> values) {
    HWY_DYNAMIC_DISPATCH(logarithmsLoop)(values);
}

} // namespace fuzzyscope::kernels
#endif
