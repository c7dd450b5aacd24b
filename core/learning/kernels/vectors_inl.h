// What the vector kernels share. Highway includes it once for each instruction set, hence the guard that toggles.
#if defined(FUZZYSCOPE_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FUZZYSCOPE_VECTORS_INL
#undef FUZZYSCOPE_VECTORS_INL
#else
#define FUZZYSCOPE_VECTORS_INL
#endif

#include "core/learning/kernels/vector_width.h"

#include <algorithm>
#include <array>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fuzzyscope::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, columnStep>;
using Vector = hn::Vec<Tag>;

HWY_INLINE std::int64_t lanes() {
    return static_cast<std::int64_t>(hn::Lanes(Tag()));
}

HWY_INLINE Vector constant(float value) {
    return hn::Set(Tag(), value);
}

HWY_INLINE Vector load(const float* source) {
    return hn::LoadU(Tag(), source);
}

HWY_INLINE void store(Vector value, float* destination) {
    hn::StoreU(value, Tag(), destination);
}

/// Reads no more than `count` values. The other lanes are 0.
HWY_INLINE Vector loadFirst(const float* source, std::int64_t count) {
    if (count >= lanes())
        return load(source);
#if HWY_MEM_OPS_MIGHT_FAULT
    std::array<float, columnStep> values{};
    std::copy_n(source, count, values.begin());
    return load(values.data());
#else
    return hn::MaskedLoad(hn::FirstN(Tag(), count), Tag(), source);
#endif
}

HWY_INLINE void storeFirst(Vector value, float* destination, std::int64_t count) {
    if (count >= lanes())
        return store(value, destination);
#if HWY_MEM_OPS_MIGHT_FAULT
    std::array<float, columnStep> values{};
    store(value, values.data());
    std::copy_n(values.begin(), count, destination);
#else
    hn::BlendedStore(value, hn::FirstN(Tag(), count), Tag(), destination);
#endif
}

/// Highway's Exp takes twice the instructions, for a range and a last bit that an activation has no use for.
HWY_INLINE Vector quickExp(Vector u) {
    // exp(u) = 2^whole 2^rest. The polynomial is within 4e-6 of 2^rest, and `whole` goes straight into its exponent.
    const Vector power = hn::Clamp(hn::Mul(u, constant(1.44269504F)), constant(-100), constant(100));
    const Vector whole = hn::Round(power);
    const Vector rest = hn::Sub(power, whole);
    Vector fraction = hn::MulAdd(rest, constant(0.00958285F), constant(0.05590643F));
    fraction = hn::MulAdd(rest, fraction, constant(0.24024099F));
    fraction = hn::MulAdd(rest, fraction, constant(0.69312419F));
    fraction = hn::MulAdd(rest, fraction, constant(1));
    const hn::RebindToSigned<Tag> integers;
    const auto bits = hn::Add(hn::BitCast(integers, fraction), hn::ShiftLeft<23>(hn::ConvertTo(integers, whole)));
    return hn::BitCast(Tag(), bits);
}

HWY_INLINE Vector sigmoid(Vector u) {
    return hn::Div(constant(1), hn::Add(constant(1), quickExp(hn::Neg(u))));
}

} // namespace fuzzyscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
