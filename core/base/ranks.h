#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace fuzzyscope {

/// The value that would stand at `rank` if they were sorted. It reorders them.
template <typename Value>
Value valueAtRank(std::vector<Value>& values, std::size_t rank) {
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(rank);
    std::ranges::nth_element(values, place);
    return *place;
}

/// The value with `share` of the others below it. There must be one.
template <typename Value>
Value quantileOf(std::vector<Value> values, double share) {
    const auto rank = static_cast<std::size_t>(share * static_cast<double>(values.size()));
    return valueAtRank(values, std::min(rank, values.size() - 1));
}

/// Up to `most` of 0..count-1, ascending and spread over the whole range. Each lies somewhere within its stretch, as a
/// fixed stride would meet only one class of data whose classes take turns.
inline std::vector<int> scatteredAmong(int count, int most) {
    const std::int64_t taken = std::min(count, most);
    std::vector<int> chosen(taken);
    for (std::int64_t index = 0; index < taken; ++index) {
        const std::int64_t first = index * count / taken;
        const std::int64_t stretch = (index + 1) * count / taken - first;
        chosen[index] = static_cast<int>(first + (index * 2654435761 >> 8) % stretch);
    }
    return chosen;
}

/// The `most` of 0..count-1 with the lowest scores, each after its score, the lowest first. NaN never counts.
template <typename Score>
std::vector<std::pair<float, int>> lowestOf(int count, int most, const Score& scoreOf) {
    std::vector<std::pair<float, int>> heap;
    float bar = most > 0 ? HUGE_VALF : -HUGE_VALF;
    for (int index = 0; index < count; ++index) {
        const float score = scoreOf(index);
        if (!(score < bar))
            continue;
        if (std::ssize(heap) == most) {
            std::ranges::pop_heap(heap);
            heap.pop_back();
        }
        heap.emplace_back(score, index);
        std::ranges::push_heap(heap);
        if (std::ssize(heap) == most)
            bar = heap.front().first;
    }
    std::ranges::sort_heap(heap);
    return heap;
}

} // namespace fuzzyscope
