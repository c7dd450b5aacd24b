#pragma once

#include <new>
#include <vector>

namespace fuzzyscope {

/// A vector load that straddles two cache lines takes twice as long.
template <typename Value>
struct CacheLineAllocator {
    using value_type = Value;
    static constexpr std::align_val_t line{64};

    Value* allocate(std::size_t count) { return static_cast<Value*>(::operator new(count * sizeof(Value), line)); }
    void deallocate(Value* values, std::size_t) { ::operator delete(values, line); }
    bool operator==(const CacheLineAllocator&) const = default;
};

using AlignedFloats = std::vector<float, CacheLineAllocator<float>>;

} // namespace fuzzyscope
