// A tile is an array of vectors, which the scalable instruction sets do not allow.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#include "core/learning/dense/dense_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learning/dense/dense_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/learning/vectors_inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace fuzzyscope::kernels::HWY_NAMESPACE {

/// Keeps Rows x Vectors sums in registers over the whole depth.
template <int Rows, int Vectors>
HWY_INLINE void multiplyTile(const Product& product, std::int64_t row, std::int64_t column) {
    Vector sums[Rows][Vectors]; // NOLINT(modernize-avoid-c-arrays): std::array would drop the vectors' attributes.
#pragma GCC unroll 8
    for (int down = 0; down < Rows; ++down)
#pragma GCC unroll 4
        for (int across = 0; across < Vectors; ++across)
            sums[down][across] =
                product.start == nullptr ? hn::Zero(Tag()) : load(product.start + column + across * lanes());
    const std::int64_t rowStride = product.left.rowStride;
    const float* left = product.left.data + row * rowStride;
    const float* right = product.right + column;
    for (int step = 0; step < product.depth; ++step, left += product.left.columnStride, right += product.columns) {
#pragma GCC unroll 8
        for (int down = 0; down < Rows; ++down) {
            const Vector factor = constant(left[down * rowStride]);
#pragma GCC unroll 4
            for (int across = 0; across < Vectors; ++across)
                sums[down][across] = hn::MulAdd(factor, load(right + across * lanes()), sums[down][across]);
        }
    }
    float* const out = product.out + row * product.columns + column;
    const std::int64_t columns = product.columns;
#pragma GCC unroll 8
    for (int down = 0; down < Rows; ++down)
#pragma GCC unroll 4
        for (int across = 0; across < Vectors; ++across)
            store(sums[down][across], out + down * columns + across * lanes());
}

/// Goes on from `column` in strips of this many vectors, and then in narrower ones.
template <int Vectors>
void multiplyStrips(const Product& product, std::int64_t column) {
    constexpr int tallest = Vectors == 1 ? 8 : 6;
    for (; column + Vectors * lanes() <= product.columns; column += Vectors * lanes()) {
        std::int64_t row = 0;
        for (; row + tallest <= product.rows; row += tallest)
            multiplyTile<tallest, Vectors>(product, row, column);
        for (; row + 2 <= product.rows; row += 2)
            multiplyTile<2, Vectors>(product, row, column);
        if (row < product.rows)
            multiplyTile<1, Vectors>(product, row, column);
    }
    if constexpr (Vectors > 1)
        multiplyStrips<Vectors - 1>(product, column);
}

void multiplyLoop(const Product& product) {
    // AVX-512 has twice the registers.
    multiplyStrips<hn::MaxLanes(Tag()) == columnStep ? 4 : 2>(product, 0);
}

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
        const Vector gradient = load(gradients + at);
        const Vector square = hn::Mul(gradient, gradient);
        const Vector mean = hn::MulAdd(constant(adam.firstDecay), hn::Sub(load(first + at), gradient), gradient);
        const Vector meanSquare = hn::MulAdd(constant(adam.secondDecay), hn::Sub(load(second + at), square), square);
        store(mean, first + at);
        store(meanSquare, second + at);
        const Vector spread = hn::MulAdd(hn::Sqrt(meanSquare), constant(adam.secondCorrection), constant(adam.epsilon));
        store(
            hn::NegMulAdd(constant(adam.rate), hn::Div(mean, spread), hn::Mul(load(&values[at]), constant(adam.kept))),
            &values[at]);
    }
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

HWY_EXPORT(multiplyLoop);
HWY_EXPORT(activateLoop);
HWY_EXPORT(addLoop);
HWY_EXPORT(scaleByLoop);
HWY_EXPORT(descendLoop);
HWY_EXPORT(exponentialsLoop);
HWY_EXPORT(exponentialsLessOneLoop);
HWY_EXPORT(logarithmsLoop);

void multiply(const Product& product) {
    HWY_DYNAMIC_DISPATCH(multiplyLoop)(product);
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
