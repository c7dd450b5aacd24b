#pragma once

#include "core/base/error.h"

#include <cstdint>
#include <span>
#include <vector>

namespace fuzzyscope {

inline constexpr int maxSamples = 10'000'000;
inline constexpr int maxChannels = 4;
inline constexpr int maxImageValues = 256 * 256 * maxChannels;

struct ImageShape {
    int height = 0;
    int width = 0;
    int channels = 1;

    int values() const { return height * width * channels; }
    std::string text() const { return concat(width, "x", height, channels == 1 ? "" : concat("x", channels)); }
    bool operator==(const ImageShape&) const = default;
};

/// The values of a source file that became 0 and 255.
struct ValueRange {
    double low = 0;
    double high = 255;

    bool operator==(const ValueRange&) const = default;
};

/// Images of one shape, a byte for each value, ordered by image, row, column and channel.
struct ImageSet {
    ImageShape shape;
    ValueRange range;
    std::vector<std::uint8_t> pixels;

    int count() const { return pixels.empty() ? 0 : static_cast<int>(pixels.size() / shape.values()); }
    std::span<const std::uint8_t> image(int index) const {
        return std::span(pixels).subspan(static_cast<std::size_t>(index) * shape.values(), shape.values());
    }
};

} // namespace fuzzyscope
