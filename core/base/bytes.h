#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace fuzzyscope {

// Values as they lie in memory, which is how blobs and array files hold them.

template <typename Container>
std::span<const std::byte> bytesOf(const Container& container) {
    return std::as_bytes(std::span(container));
}

inline std::string_view charsOf(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Bytes that are too few for another value are left out.
template <typename Value>
std::vector<Value> valuesIn(std::span<const std::byte> bytes) {
    std::vector<Value> values(bytes.size() / sizeof(Value));
    const std::span<std::byte> room = std::as_writable_bytes(std::span(values));
    std::copy_n(bytes.data(), room.size(), room.data());
    return values;
}

} // namespace fuzzyscope
