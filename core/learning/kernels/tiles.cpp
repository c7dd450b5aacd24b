// A tile is an array of vectors, which the scalable instruction sets do not allow.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#include "core/learning/kernels/tiles.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learning/kernels/tiles.cpp"
#include <hwy/foreach_target.h>

#include "core/learning/kernels/vectors_inl.h"

HWY_BEFORE_NAMESPACE();
namespace fuzzyscope::kernels::HWY_NAMESPACE {

HWY_NOINLINE void placeFirst(Vector sum, float* out, std::int64_t count, bool adds) {
    if (count > 0)
        storeFirst(adds ? hn::Add(sum, loadFirst(out, count)) : sum, out, count);
}

/// Keeps Rows x Vectors sums in registers over the whole depth. Only a tile that `IsCut` reaches into the padding.
template <int Rows, int Vectors, bool IsCut, typename Left>
HWY_INLINE void multiplyTile(const ProductOf<Left>& product, std::int64_t row, std::int64_t column) {
    Vector sums[Rows][Vectors]; // NOLINT(modernize-avoid-c-arrays): std::array would drop the vectors' attributes.
    std::array<const float*, Rows> left{};
#pragma GCC unroll 8
    for (int down = 0; down < Rows; ++down) {
        left[down] = product.left.data + product.left.rowOffset(row + down);
#pragma GCC unroll 4
        for (int across = 0; across < Vectors; ++across)
            sums[down][across] =
                product.start == nullptr ? hn::Zero(Tag()) : load(product.start + column + across * lanes());
    }
    const float* right = product.right + column;
    for (int step = 0; step < product.depth; ++step, right += product.columns) {
        const std::int64_t offset = product.left.columnOffset(step);
#pragma GCC unroll 8
        for (int down = 0; down < Rows; ++down) {
            const Vector factor = constant(left[down][offset]);
#pragma GCC unroll 4
            for (int across = 0; across < Vectors; ++across)
                sums[down][across] = hn::MulAdd(factor, load(right + across * lanes()), sums[down][across]);
        }
    }
    const Placement placement = product.placement; // A copy cannot alias `out`, so it stays in registers.
    const std::int64_t rowStride = placement.rowStride == 0 ? product.columns : placement.rowStride;
    float* const first = product.out + column;
#pragma GCC unroll 8
    for (int down = 0; down < Rows; ++down) {
        float* out = first + (placement.rows == nullptr ? (row + down) * rowStride : placement.rows[row + down]);
#pragma GCC unroll 4
        for (int across = 0; across < Vectors; ++across, out += lanes()) {
            if constexpr (IsCut)
                placeFirst(sums[down][across], out, placement.kept - column - across * lanes(), placement.adds);
            else
                store(placement.adds ? hn::Add(sums[down][across], load(out)) : sums[down][across], out);
        }
    }
}

template <int Vectors, bool IsCut, typename Left>
void multiplyStrip(const ProductOf<Left>& product, std::int64_t column) {
    constexpr int tallest = Vectors == 1 ? 8 : 6;
    std::int64_t row = 0;
    for (; row + tallest <= product.rows; row += tallest)
        multiplyTile<tallest, Vectors, IsCut>(product, row, column);
    for (; row + 2 <= product.rows; row += 2)
        multiplyTile<2, Vectors, IsCut>(product, row, column);
    if (row < product.rows)
        multiplyTile<1, Vectors, IsCut>(product, row, column);
}

/// Goes on from `column` in strips of this many vectors, and then in narrower ones.
template <int Vectors, typename Left>
void multiplyStrips(const ProductOf<Left>& product, std::int64_t column) {
    const int end = std::min(product.columns, product.placement.kept);
    for (; column + Vectors * lanes() <= end; column += Vectors * lanes())
        multiplyStrip<Vectors, false>(product, column);
    if constexpr (Vectors > 1)
        multiplyStrips<Vectors - 1>(product, column);
    else if (column < end)
        multiplyStrip<1, true>(product, column);
}

/// AVX-512 has twice the registers.
constexpr int widestStrip = hn::MaxLanes(Tag()) == columnStep ? 4 : 2;

void multiplyLoop(const Product& product) {
    multiplyStrips<widestStrip>(product, 0);
}

void multiplyTabledLoop(const TabledProduct& product) {
    multiplyStrips<widestStrip>(product, 0);
}

} // namespace fuzzyscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fuzzyscope::kernels {

HWY_EXPORT(multiplyLoop);
HWY_EXPORT(multiplyTabledLoop);

void multiply(const Product& product) {
    HWY_DYNAMIC_DISPATCH(multiplyLoop)(product);
}

void multiplyTabled(const TabledProduct& product) {
    HWY_DYNAMIC_DISPATCH(multiplyTabledLoop)(product);
}

} // namespace fuzzyscope::kernels
#endif
