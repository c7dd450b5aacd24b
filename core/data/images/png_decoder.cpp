#include "core/data/images/decoders.h"

#include <spng.h>

namespace fuzzyscope {

namespace {

Raster decodePng(std::string_view file, const RasterWishes& wishes) {
    const auto check = [](int status) {
        if (status == SPNG_IO_EOF)
            throw Error("it is truncated");
        if (status != 0)
            throw Error("it is damaged: ", spng_strerror(status));
    };
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context(spng_ctx_new(0), spng_ctx_free);
    constexpr std::size_t mostMetadata = std::size_t{64} << 20U;
    check(spng_set_chunk_limits(context.get(), mostMetadata, mostMetadata));
    check(spng_set_png_buffer(context.get(), file.data(), file.size()));
    spng_ihdr header{};
    check(spng_get_ihdr(context.get(), &header));
    spng_trns clearColour{};
    const bool hasClearColour = spng_get_trns(context.get(), &clearColour) == 0;

    // By colour type. Palettes, packed bits and a clear colour are left to the library to expand.
    constexpr std::array<int, 7> storedChannels{1, 0, 3, 0, 2, 0, 4};
    const bool isPlain = header.bit_depth >= 8 && header.color_type != SPNG_COLOR_TYPE_INDEXED && !hasClearColour;
    const bool isWide = header.bit_depth == 16;
    const int format = isPlain          ? SPNG_FMT_PNG
                       : isWide         ? SPNG_FMT_RGBA16
                       : hasClearColour ? SPNG_FMT_RGBA8
                                        : SPNG_FMT_RGB8;
    const int channels = isPlain ? storedChannels.at(header.color_type) : hasClearColour ? 4 : 3;
    const ImageShape shape = rasterShape(header.height, header.width, channels);
    const ElementType type{ElementType::Unsigned, isWide ? 2U : 1U};
    std::vector<std::uint8_t> elements(shape.values() * type.size);
    check(spng_decode_image(context.get(), elements.data(), elements.size(), format, SPNG_DECODE_TRNS));
    // What is clear has any colour, which must not be averaged into what is not.
    const bool hasAlpha = channels % 2 == 0;
    Raster raster = rasterOf(std::move(elements), type, shape, hasAlpha ? RasterWishes() : wishes);
    raster.hasAlpha = hasAlpha;
    for (std::size_t alpha = channels - 1; raster.hasAlpha && alpha < raster.wide.size(); alpha += channels)
        raster.wide[alpha] /= 257;
    if (spng_exif exif{}; spng_get_exif(context.get(), &exif) == 0)
        setUpright(raster, std::string_view(exif.data, exif.length));
    return raster;
}

bool startsLikePng(std::string_view start) {
    return start.starts_with("\x89PNG");
}

} // namespace

const ImageFormat pngFormat{"PNG", startsLikePng, decodePng};

} // namespace fuzzyscope
