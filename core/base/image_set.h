#pragma once

#include "core/base/error.h"
#include "core/base/ranks.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace fuzzyscope {

inline constexpr int maxSamples = 10'000'000;
inline constexpr int maxChannels = 16;
/// Of the working copies that a project holds. A source image may be far larger.
inline constexpr int maxImageValues = 256 * 256 * 4;
/// Of an array, and of all that a project holds in memory.
inline constexpr std::size_t maxUnpackedBytes = std::size_t{16} << 30U;

struct ImageShape {
    int height = 0;
    int width = 0;
    int channels = 1;

    int values() const { return height * width * channels; }
    std::string text() const { return concat(width, "x", height, channels == 1 ? "" : concat("x", channels)); }
    bool operator==(const ImageShape&) const = default;
};

/// The values of a source that became 0 and 255.
struct ValueRange {
    double low = 0;
    double high = 255;

    /// The same, but with room above a single value, so that it can be scaled from.
    ValueRange nonEmpty() const { return {low, high > low ? high : low + std::max(1.0, std::abs(low))}; }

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
    ImageSet imagesAt(std::span<const int> indices) const {
        ImageSet chosen{shape, range};
        for (const int index : indices)
            chosen.pixels.insert(chosen.pixels.end(), image(index).begin(), image(index).end());
        return chosen;
    }
    std::span<std::uint8_t> image(int index) {
        return std::span(pixels).subspan(static_cast<std::size_t>(index) * shape.values(), shape.values());
    }
};

/// The median of one channel around an image's edge: its background, if it has one.
inline std::uint8_t borderLevel(std::span<const std::uint8_t> image, ImageShape shape, int channel) {
    std::vector<std::uint8_t> border;
    border.reserve(static_cast<std::size_t>(shape.height + shape.width) * 2);
    for (int y = 0; y < shape.height; ++y)
        for (int x = 0; x < shape.width; x += y == 0 || y == shape.height - 1 ? 1 : std::max(shape.width - 1, 1))
            border.push_back(image[(y * shape.width + x) * shape.channels + channel]);
    return valueAtRank(border, border.size() / 2);
}

} // namespace fuzzyscope
