#pragma once

#include "core/learning/checkpoint.h"

namespace fuzzyscope {

/// Weights as safetensors: the length of a JSON header, the header, then little-endian floats. Unlike LibTorch's own
/// archives, the format cannot hold code.
std::vector<std::byte> toSafetensors(const Weights& weights);

/// Throws an Error if the bytes are not float tensors in that format.
Weights fromSafetensors(std::span<const std::byte> bytes);

} // namespace fuzzyscope
