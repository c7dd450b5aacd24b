#include "core/learning/kernels/scanning.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learning/kernels/scanning.cpp"
#include <hwy/foreach_target.h>

#include "core/learning/kernels/vectors_inl.h"

#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace fuzzyscope::kernels::HWY_NAMESPACE {

float barOfHighestLoop(std::span<const float> values, int count) {
    // Read as a table, each column's highest is another value.
    std::array<float, columnStep> highest{};
    const std::int64_t whole = std::ssize(values) / columnStep * columnStep;
    for (std::int64_t column = 0; column < columnStep; column += lanes()) {
        Vector best = constant(-HUGE_VALF);
        for (std::int64_t at = column; at < whole; at += columnStep) {
            const Vector next = load(&values[at]);
            best = hn::IfThenElse(hn::Gt(next, best), next, best);
        }
        store(best, &highest[column]);
    }
    for (std::int64_t at = whole; at < std::ssize(values); ++at)
        highest[at - whole] = std::max(highest[at - whole], values[at]);
    for (int passed = 1; passed < count; ++passed)
        *std::ranges::max_element(highest) = -HUGE_VALF;
    return std::ranges::max(highest);
}

int firstReachingLoop(std::span<const float> values, float bar, int from) {
    std::int64_t at = from;
    for (; at + lanes() <= std::ssize(values); at += lanes())
        if (const auto reaches = hn::Ge(load(&values[at]), constant(bar)); !hn::AllFalse(Tag(), reaches))
            return static_cast<int>(at + hn::FindFirstTrue(Tag(), reaches));
    while (at < std::ssize(values) && !(values[at] >= bar))
        ++at;
    return static_cast<int>(at);
}

} // namespace fuzzyscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fuzzyscope::kernels {

HWY_EXPORT(barOfHighestLoop);
HWY_EXPORT(firstReachingLoop);

float barOfHighest(std::span<const float> values, int count) {
    return HWY_DYNAMIC_DISPATCH(barOfHighestLoop)(values, count);
}

int firstReaching(std::span<const float> values, float bar, int from) {
    return HWY_DYNAMIC_DISPATCH(firstReachingLoop)(values, bar, from);
}

} // namespace fuzzyscope::kernels
#endif
