#include "core/data/images/decoders.h"

#include <turbojpeg.h>

namespace fuzzyscope {

namespace {

/// Cameras cause many harmless warnings. These mean that part of the picture is made up.
void checkJpeg(int status, tjhandle decoder, std::string_view file) {
    if (status == 0)
        return;
    const std::string message = tjGetErrorStr2(decoder);
    const auto says = [&](const char* words) { return message.find(words) != std::string::npos; };
    // Only the first warning is kept, so a harmless one may hide that the last scan has no end.
    if (says("Premature end of JPEG") || file.find("\xFF\xD9", file.rfind("\xFF\xDA")) == std::string_view::npos)
        throw Error("it is truncated");
    if (tjGetErrorCode(decoder) == TJERR_FATAL || (says("Corrupt JPEG data") && !says("extraneous bytes")))
        throw Error("it is damaged: ", message);
}

/// Adobe stores the inks inverted, so each is what it lets through.
void turnInksToLight(Raster& raster) {
    std::size_t next = 0;
    for (std::size_t pixel = 0; pixel < raster.bytes.size(); pixel += 4)
        for (std::size_t ink = 0; ink < 3; ++ink)
            raster.bytes[next++] = static_cast<std::uint8_t>(raster.bytes[pixel + ink] * raster.bytes[pixel + 3] / 255);
    raster.bytes.resize(next);
    raster.shape.channels = 3;
}

Raster decodeJpeg(std::string_view file, const RasterWishes& wishes) {
    const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
    const auto* const bytes = reinterpret_cast<const unsigned char*>(file.data());
    int width = 0;
    int height = 0;
    int subsampling = 0;
    int colourSpace = 0;
    checkJpeg(tjDecompressHeader3(decoder.get(), bytes, file.size(), &width, &height, &subsampling, &colourSpace),
              decoder.get(), file);
    rasterShape(height, width, 1);

    // The decoder can leave out up to seven lines in eight, and most of its work with them.
    int step = 1;
    while (step < 8 && wishes.enoughSide > 0 && std::max(width, height) >= 2 * step * wishes.enoughSide)
        step *= 2;
    const int format = colourSpace == TJCS_GRAY                               ? TJPF_GRAY
                       : colourSpace == TJCS_CMYK || colourSpace == TJCS_YCCK ? TJPF_CMYK
                                                                              : TJPF_RGB;
    Raster raster{rasterShape((height + step - 1) / step, (width + step - 1) / step, tjPixelSize[format])};
    raster.reduction = 1.0 * std::max(width, height) / std::max(raster.shape.width, raster.shape.height);
    raster.bytes.resize(raster.shape.values());
    checkJpeg(tjDecompress2(decoder.get(), bytes, file.size(), raster.bytes.data(), raster.shape.width, 0,
                            raster.shape.height, format, TJFLAG_LIMITSCANS),
              decoder.get(), file);
    if (format == TJPF_CMYK)
        turnInksToLight(raster);
    setUpright(raster, file);
    return raster;
}

bool startsLikeJpeg(std::string_view start) {
    return start.starts_with("\xFF\xD8\xFF");
}

} // namespace

const ImageFormat jpegFormat{"JPEG", startsLikeJpeg, decodeJpeg};

} // namespace fuzzyscope
