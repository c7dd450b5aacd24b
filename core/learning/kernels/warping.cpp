// A struct holds vectors, which the scalable instruction sets do not allow.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#include "core/learning/kernels/warping.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learning/kernels/warping.cpp"
#include <hwy/foreach_target.h>

#include "core/learning/kernels/vectors_inl.h"

HWY_BEFORE_NAMESPACE();
namespace fuzzyscope::kernels::HWY_NAMESPACE {

HWY_INLINE Vector between(Vector from, Vector to, Vector share) {
    return hn::MulAdd(hn::Sub(to, from), share, from);
}

/// Places along one axis.
struct Straddle {
    /// The offsets of the pixels on either side.
    Vector before;
    Vector after;
    /// The way from the first to the second.
    Vector share;
};

HWY_INLINE Straddle straddle(Vector place, int side, int step) {
    const auto last = static_cast<float>(side - 1);
    const Vector pixel =
        hn::Clamp(hn::MulAdd(place, constant((last + 1) / 2), constant(last / 2)), constant(0), constant(last));
    const Vector whole = hn::Floor(pixel);
    const Vector stride = constant(static_cast<float>(step));
    return {hn::Mul(whole, stride), hn::Mul(hn::Min(hn::Add(whole, constant(1)), constant(last)), stride),
            hn::Sub(pixel, whole)};
}

HWY_INLINE Vector alongRow(const float* plane, Vector row, const Straddle& across) {
    const hn::RebindToSigned<Tag> integers;
    return between(hn::GatherIndex(Tag(), plane, hn::ConvertTo(integers, hn::Add(row, across.before))),
                   hn::GatherIndex(Tag(), plane, hn::ConvertTo(integers, hn::Add(row, across.after))), across.share);
}

void warpLoop(const Warp& transform, ImageShape shape, const float* image, float* out) {
    const auto width = static_cast<float>(shape.width);
    const auto height = static_cast<float>(shape.height);
    const int pixels = shape.height * shape.width;
    for (int first = 0; first < pixels; first += static_cast<int>(lanes())) {
        const Vector middle = hn::Iota(Tag(), static_cast<float>(first) + 0.5F);
        const Vector row = hn::Floor(hn::Div(middle, constant(width)));
        const Vector x = hn::MulSub(hn::NegMulAdd(row, constant(width), middle), constant(2 / width), constant(1));
        const Vector y = hn::MulAdd(row, constant(2 / height), constant(1 / height - 1));
        const Straddle across = straddle(
            hn::MulAdd(x, constant(transform[0]), hn::MulAdd(y, constant(transform[2]), constant(transform[4]))),
            shape.width, shape.channels);
        const Straddle down = straddle(
            hn::MulAdd(x, constant(transform[1]), hn::MulAdd(y, constant(transform[3]), constant(transform[5]))),
            shape.height, shape.width * shape.channels);
        const std::int64_t count = std::min<std::int64_t>(lanes(), pixels - first);
        for (int channel = 0; channel < shape.channels; ++channel) {
            const Vector value = between(alongRow(image + channel, down.before, across),
                                         alongRow(image + channel, down.after, across), down.share);
            if (shape.channels == 1) {
                storeFirst(value, out + first, count);
                break;
            }
            std::array<float, columnStep> values{};
            store(value, values.data());
            for (int lane = 0; lane < count; ++lane)
                out[(first + lane) * shape.channels + channel] = values[lane];
        }
    }
}

} // namespace fuzzyscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fuzzyscope::kernels {

HWY_EXPORT(warpLoop);

void warp(const Warp& transform, ImageShape shape, const float* image, float* out) {
    HWY_DYNAMIC_DISPATCH(warpLoop)(transform, shape, image, out);
}

} // namespace fuzzyscope::kernels
#endif
