#include "core/data/images/decoders.h"

#include <QtEndian>
#include <webp/decode.h>

namespace fuzzyscope {

namespace {

Raster decodeWebp(std::string_view file, const RasterWishes& /*wishes*/) {
    constexpr std::size_t chunkHeader = 8;
    const auto lengthAt = [&](std::size_t chunk) { return std::size_t{qFromLittleEndian<quint32>(&file[chunk + 4])}; };
    if (file.size() < chunkHeader || chunkHeader + lengthAt(0) > file.size())
        throw Error("it is truncated");
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(file.data());
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(bytes, file.size(), &features) != VP8_STATUS_OK)
        throw Error("it is damaged: its header cannot be read");
    if (features.has_animation != 0)
        throw Error("it is an animation");
    const bool hasAlpha = features.has_alpha != 0;
    Raster raster{rasterShape(features.height, features.width, hasAlpha ? 4 : 3), hasAlpha};
    raster.bytes.resize(raster.shape.values());
    if ((hasAlpha ? WebPDecodeRGBAInto : WebPDecodeRGBInto)(bytes, file.size(), raster.bytes.data(),
                                                            raster.bytes.size(),
                                                            features.width * raster.shape.channels) == nullptr)
        throw Error("it is damaged: its pixels cannot be read");
    // Chunks follow the word WEBP, each padded to an even length.
    for (std::size_t chunk = chunkHeader + 4; chunk + chunkHeader < file.size();
         chunk += chunkHeader + (lengthAt(chunk) + 1) / 2 * 2)
        if (file.substr(chunk).starts_with("EXIF"))
            setUpright(raster, file.substr(chunk + chunkHeader, lengthAt(chunk)));
    return raster;
}

bool startsLikeWebp(std::string_view start) {
    // Sound and films start with RIFF too.
    return start.starts_with("RIFF") && start.substr(0, 12).ends_with("WEBP");
}

} // namespace

const ImageFormat webpFormat{"WebP", startsLikeWebp, decodeWebp};

} // namespace fuzzyscope
