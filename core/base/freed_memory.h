#pragma once

#include <malloc.h>
#include <mutex>
#include <utility>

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

} // namespace fuzzyscope
