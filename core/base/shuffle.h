#pragma once

#include <cstdint>
#include <numeric>
#include <random>
#include <vector>

namespace fuzzyscope {

/// 0..count-1 in a random order. std::shuffle may differ between standard libraries; this does not, which matters
/// for an order that outlives the process.
inline std::vector<int> shuffledRange(int count, std::uint64_t seed) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::mt19937_64 random(seed);
    for (int last = count - 1; last > 0; --last)
        std::swap(order[last], order[random() % (last + 1)]);
    return order;
}

} // namespace fuzzyscope
