#pragma once

#include "core/base/image_set.h"

#include <filesystem>

namespace fuzzyscope {

inline constexpr int maxRasterValues = 250'000'000;

/// One image as its file has it, upright, by row, column and channel.
struct Raster {
    ImageShape shape;
    /// The last channel then goes from 0, for clear, to 255.
    bool hasAlpha = false;
    /// The channels are separate measurements rather than red, green and blue.
    bool isStack = false;
    /// It is the one or the other.
    std::vector<std::uint8_t> bytes;
    std::vector<float> wide;
    /// How many of the file's pixels lie along one of these.
    double reduction = 1;

    int colours() const { return shape.channels - (hasAlpha ? 1 : 0); }
    float at(std::size_t index) const { return wide.empty() ? static_cast<float>(bytes[index]) : wide[index]; }
};

struct RasterWishes {
    /// A decoder that saves time by it may shrink the longer side to this. 0 is for the full size.
    int enoughSide = 0;
    /// Otherwise the pages of a TIFF file are channels.
    bool firstPageOnly = false;
};

/// Tells the format from the first bytes. What it throws is the reason alone, such as "it is truncated".
Raster readRaster(const std::filesystem::path& file, const RasterWishes& wishes = {});
bool startsLikeAnImage(const std::filesystem::path& file);
/// Such as "PNG, JPEG or TIFF", for a message.
std::string imageFormatNames();

} // namespace fuzzyscope
