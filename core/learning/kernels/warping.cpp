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

/// Places along one axis, as the offsets of the pixels on either side and the way from the first to the second.
HWY_INLINE void locate(Vector place, int side, int step, Vector& before, Vector& after, Vector& share) {
    const auto last = static_cast<float>(side - 1);
    const Vector pixel =
        hn::Clamp(hn::MulAdd(place, constant((last + 1) / 2), constant(last / 2)), constant(0), constant(last));
    const Vector whole = hn::Floor(pixel);
    share = hn::Sub(pixel, whole);
    before = hn::Mul(whole, constant(static_cast<float>(step)));
    after = hn::Mul(hn::Min(hn::Add(whole, constant(1)), constant(last)), constant(static_cast<float>(step)));
}

void warpLoop(const Warp& transform, ImageShape shape, const float* image, float* out) {
    const hn::RebindToSigned<Tag> integers;
    const auto width = static_cast<float>(shape.width);
    const auto height = static_cast<float>(shape.height);
    const int pixels = shape.height * shape.width;
    for (int first = 0; first < pixels; first += static_cast<int>(lanes())) {
        const Vector middle = hn::Iota(Tag(), static_cast<float>(first) + 0.5F);
        const Vector row = hn::Floor(hn::Div(middle, constant(width)));
        const Vector x = hn::MulSub(hn::NegMulAdd(row, constant(width), middle), constant(2 / width), constant(1));
        const Vector y = hn::MulAdd(row, constant(2 / height), constant(1 / height - 1));
        Vector left = x, right = x, across = x, top = x, bottom = x,
               down = x; // NOLINT(readability-isolate-declaration)
        locate(hn::MulAdd(x, constant(transform[0]), hn::MulAdd(y, constant(transform[2]), constant(transform[4]))),
               shape.width, shape.channels, left, right, across);
        locate(hn::MulAdd(x, constant(transform[1]), hn::MulAdd(y, constant(transform[3]), constant(transform[5]))),
               shape.height, shape.width * shape.channels, top, bottom, down);
        const std::int64_t count = std::min<std::int64_t>(lanes(), pixels - first);
        for (int channel = 0; channel < shape.channels; ++channel) {
            const float* const plane = image + channel;
            const Vector upper =
                between(hn::GatherIndex(Tag(), plane, hn::ConvertTo(integers, hn::Add(top, left))),
                        hn::GatherIndex(Tag(), plane, hn::ConvertTo(integers, hn::Add(top, right))), across);
            const Vector lower =
                between(hn::GatherIndex(Tag(), plane, hn::ConvertTo(integers, hn::Add(bottom, left))),
                        hn::GatherIndex(Tag(), plane, hn::ConvertTo(integers, hn::Add(bottom, right))), across);
            if (shape.channels == 1) {
                storeFirst(between(upper, lower, down), out + first, count);
                break;
            }
            std::array<float, columnStep> values{};
            store(between(upper, lower, down), values.data());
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
