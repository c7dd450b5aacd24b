#pragma once

#include <malloc.h>
#include <memory>
#include <mutex>
#include <sys/mman.h>
#include <utility>
#include <vector>

namespace fuzzyscope {

/// By default glibc hands each large block back to the kernel, and the next tensor or image faults its pages in again.
inline void keepFreedMemory() {
    static std::once_flag once;
    std::call_once(once, [] {
        constexpr int largestAllowed = 32 << 20;
        for (const auto& [option, bytes] :
             {std::pair(M_MMAP_THRESHOLD, largestAllowed), std::pair(M_TRIM_THRESHOLD, 8 * largestAllowed),
              std::pair(M_TOP_PAD, 2 * largestAllowed)})
            mallopt(option, bytes); // NOLINT(concurrency-mt-unsafe): it only sets a threshold.
    });
}

/// Zeros, for what may be gigabytes. On ordinary pages, the kernel's faults would take longer than filling them does.
template <typename Value>
std::vector<Value> zerosOnHugePages(std::size_t count) {
    constexpr std::size_t hugePage = 2 << 20;
    std::vector<Value> values;
    values.reserve(count);
    void* start = values.data();
    if (std::size_t room = count * sizeof(Value); std::align(hugePage, hugePage, start, room) != nullptr)
        madvise(start, room / hugePage * hugePage, MADV_HUGEPAGE);
    values.resize(count);
    return values;
}

} // namespace fuzzyscope
