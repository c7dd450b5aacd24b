#include "core/learning/kernels/normalising.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learning/kernels/normalising.cpp"
#include <hwy/foreach_target.h>

#include "core/learning/kernels/vectors_inl.h"

HWY_BEFORE_NAMESPACE();
namespace fuzzyscope::kernels::HWY_NAMESPACE {

void momentsLoop(Block block, const float* x, const float* origin, float* sum, float* sumOfSquares) {
    for (std::int64_t column = 0; column < block.columns; column += lanes()) {
        const Vector from = load(origin + column);
        Vector first = hn::Zero(Tag());
        Vector second = hn::Zero(Tag());
        for (std::int64_t at = column; at < block.rows * block.columns; at += block.columns) {
            const Vector value = hn::Sub(load(x + at), from);
            first = hn::Add(first, value);
            second = hn::MulAdd(value, value, second);
        }
        store(first, sum + column);
        store(second, sumOfSquares + column);
    }
}

void affineSiluLoop(Block block, const float* x, const float* scale, const float* shift, float* y) {
    for (std::int64_t start = 0; start < block.rows * block.columns; start += block.columns) {
        for (std::int64_t column = 0; column < block.columns; column += lanes()) {
            const Vector u = hn::MulAdd(load(x + start + column), load(scale + column), load(shift + column));
            store(hn::Mul(u, sigmoid(u)), y + start + column);
        }
    }
}

void affineSiluGradientLoop(Block block, const float* x, const float* dy, const float* scale, const float* shift,
                            const float* mean, float* du, float* sum, float* sumTimesX) {
    for (std::int64_t column = 0; column < block.columns; column += lanes()) {
        Vector first = hn::Zero(Tag());
        Vector second = hn::Zero(Tag());
        for (std::int64_t at = column; at < block.rows * block.columns; at += block.columns) {
            const Vector value = load(x + at);
            const Vector u = hn::MulAdd(value, load(scale + column), load(shift + column));
            const Vector s = sigmoid(u);
            // silu' = s + u s (1 - s)
            const Vector gradient = hn::Mul(load(dy + at), hn::MulAdd(u, hn::NegMulAdd(s, s, s), s));
            store(gradient, du + at);
            first = hn::Add(first, gradient);
            second = hn::MulAdd(gradient, hn::Sub(value, load(mean + column)), second);
        }
        store(first, sum + column);
        store(second, sumTimesX + column);
    }
}

void blendLoop(Block block, const float* x, const float* scale, const float* slope, const float* offset, float* du) {
    for (std::int64_t start = 0; start < block.rows * block.columns; start += block.columns) {
        for (std::int64_t column = 0; column < block.columns; column += lanes()) {
            const Vector rest = hn::MulAdd(load(x + start + column), load(slope + column), load(offset + column));
            store(hn::MulAdd(load(du + start + column), load(scale + column), rest), du + start + column);
        }
    }
}

} // namespace fuzzyscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fuzzyscope::kernels {

HWY_EXPORT(momentsLoop);
HWY_EXPORT(affineSiluLoop);
HWY_EXPORT(affineSiluGradientLoop);
HWY_EXPORT(blendLoop);

void moments(Block block, const float* x, const float* origin, float* sum, float* sumOfSquares) {
    HWY_DYNAMIC_DISPATCH(momentsLoop)(block, x, origin, sum, sumOfSquares);
}

void affineSilu(Block block, const float* x, const float* scale, const float* shift, float* y) {
    HWY_DYNAMIC_DISPATCH(affineSiluLoop)(block, x, scale, shift, y);
}

void affineSiluGradient(Block block, const float* x, const float* dy, const float* scale, const float* shift,
                        const float* mean, float* du, float* sum, float* sumTimesX) {
    HWY_DYNAMIC_DISPATCH(affineSiluGradientLoop)(block, x, dy, scale, shift, mean, du, sum, sumTimesX);
}

void blend(Block block, const float* x, const float* scale, const float* slope, const float* offset, float* du) {
    HWY_DYNAMIC_DISPATCH(blendLoop)(block, x, scale, slope, offset, du);
}

} // namespace fuzzyscope::kernels
#endif
