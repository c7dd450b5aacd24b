#include "core/data/images/decoders.h"

#include <QString>
#include <tiffio.h>

namespace fuzzyscope {

namespace {

/// A TIFF file in memory, at one of its pages. libtiff's errors are kept for the exception instead of being printed.
class TiffPages {
public:
    explicit TiffPages(std::string_view file) : m_file(file) {
        const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
        TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), tmsize_t{4} * maxRasterValues);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keepError, this);
        TIFFOpenOptionsSetWarningHandlerExtR(
            options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
        m_tiff.reset(TIFFClientOpenExt(
            "image", "rm", this, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; }, seek,
            [](thandle_t) { return 0; }, [](thandle_t self) { return toff_t{of(self).m_file.size()}; }, nullptr,
            nullptr, options.get()));
        require(m_tiff != nullptr);
    }

    TIFF* handle() const { return m_tiff.get(); }

    template <typename Value>
    Value field(ttag_t tag) const {
        Value value{};
        TIFFGetFieldDefaulted(handle(), tag, &value);
        return value;
    }

    bool turn() const {
        if (TIFFLastDirectory(handle()) != 0)
            return false;
        require(TIFFReadDirectory(handle()) != 0);
        return true;
    }

    void require(bool condition) const {
        if (!condition)
            throw Error(m_ranOut ? "it is truncated" : "it is damaged, or of a rare kind: " + m_error);
    }

    bool ranOut() const { return m_ranOut; }

private:
    static TiffPages& of(void* self) { return *static_cast<TiffPages*>(self); }

    static int keepError(TIFF*, void* self, const char*, const char* format, va_list arguments) {
        of(self).m_error = QString::vasprintf(format, arguments).simplified().toStdString();
        return 1;
    }

    static tmsize_t read(thandle_t self, void* destination, tmsize_t size) {
        TiffPages& own = of(self);
        const std::size_t count =
            own.m_file.copy(static_cast<char*>(destination), size, std::min(own.m_place, own.m_file.size()));
        own.m_place += count;
        own.m_ranOut = own.m_ranOut || std::cmp_less(count, size);
        return static_cast<tmsize_t>(count);
    }

    static toff_t seek(thandle_t self, toff_t offset, int from) {
        TiffPages& own = of(self);
        return own.m_place = offset + (from == SEEK_SET ? 0 : from == SEEK_CUR ? own.m_place : own.m_file.size());
    }

    std::string_view m_file;
    std::size_t m_place = 0;
    bool m_ranOut = false;
    std::string m_error;
    std::unique_ptr<TIFF, void (*)(TIFF*)> m_tiff{nullptr, TIFFClose};
};

ImageShape shapeOfPage(const TiffPages& pages) {
    return rasterShape(pages.field<std::uint32_t>(TIFFTAG_IMAGELENGTH), pages.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                       pages.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL));
}

bool endsInAlpha(const TiffPages& pages) {
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    TIFFGetFieldDefaulted(pages.handle(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
    return count == 1 && kinds[0] != EXTRASAMPLE_UNSPECIFIED;
}

/// Palettes, packed bits, YCbCr and CMYK, which libtiff turns into 8-bit colour.
Raster convertedPage(const TiffPages& pages, const RasterWishes& wishes) {
    const ImageShape stored = shapeOfPage(pages);
    const ImageShape shape = rasterShape(stored.height, stored.width, 4);
    std::vector<std::uint32_t> pixels(shape.values() / 4);
    pages.require(TIFFReadRGBAImageOriented(pages.handle(), shape.width, shape.height, pixels.data(),
                                            pages.field<std::uint16_t>(TIFFTAG_ORIENTATION), /*stopOnError=*/1) != 0);
    const bool isGrey = pages.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC) <= PHOTOMETRIC_MINISBLACK;
    const int channels = isGrey ? 1 : 3;
    std::vector<std::uint8_t> elements;
    for (const std::uint32_t pixel : pixels)
        for (int channel = 0; channel < channels; ++channel)
            elements.push_back(static_cast<std::uint8_t>(pixel >> (8 * channel)));
    return rasterOf(std::move(elements), {}, {shape.height, shape.width, channels}, wishes);
}

/// The page's elements as they are, from strips or tiles, with the channels together or apart.
std::vector<std::uint8_t> elementsOfPage(const TiffPages& pages, ImageShape shape, std::size_t elementSize) {
    TIFF* tiff = pages.handle();
    const bool isTiled = TIFFIsTiled(tiff) != 0;
    const int planes = pages.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE ? shape.channels : 1;
    const ImageShape piece =
        rasterShape(isTiled ? pages.field<std::uint32_t>(TIFFTAG_TILELENGTH)
                            : std::min<std::uint32_t>(pages.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), shape.height),
                    isTiled ? pages.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : shape.width, shape.channels / planes);
    const std::size_t pixelSize = shape.channels * elementSize;
    const std::size_t partSize = piece.channels * elementSize;
    std::vector<std::uint8_t> elements(shape.values() * elementSize);
    std::vector<std::uint8_t> decoded(piece.values() * elementSize);
    for (int plane = 0; plane < planes; ++plane) {
        for (int top = 0; top < shape.height; top += piece.height) {
            for (int left = 0; left < shape.width; left += piece.width) {
                const auto sample = static_cast<std::uint16_t>(plane);
                pages.require((isTiled ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, left, top, 0, sample),
                                                             decoded.data(), std::ssize(decoded))
                                       : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, top, sample), decoded.data(),
                                                              std::ssize(decoded))) > 0);
                const int columns = std::min(piece.width, shape.width - left);
                const int run = planes == 1 ? columns : 1;
                for (int row = 0; row < std::min(piece.height, shape.height - top); ++row)
                    for (int column = 0; column < columns; column += run)
                        std::copy_n(
                            &decoded[(row * piece.width + column) * partSize], run * partSize,
                            &elements[((top + row) * shape.width + left + column) * pixelSize + plane * partSize]);
            }
        }
    }
    return elements;
}

/// Programs mark the last of four stains as alpha. True alpha is even, or mostly solid where it is not clear.
bool looksLikeAlpha(const Raster& raster, float solid) {
    int shown = 0;
    int whole = 0;
    bool isEven = true;
    for (int index = raster.shape.channels - 1; index < raster.shape.values(); index += raster.shape.channels) {
        shown += raster.at(index) > 0 ? 1 : 0;
        whole += raster.at(index) >= 0.95F * solid ? 1 : 0;
        isEven = isEven && raster.at(index) == raster.at(raster.shape.channels - 1);
    }
    return isEven ? shown > 0 : 5 * whole > shown;
}

Raster readPage(const TiffPages& pages, const RasterWishes& wishes) {
    const auto photometric = pages.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
    const auto format = pages.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    const auto bits = pages.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const ElementType type{format == SAMPLEFORMAT_IEEEFP ? ElementType::Float
                           : format == SAMPLEFORMAT_INT  ? ElementType::Signed
                                                         : ElementType::Unsigned,
                           bits % 8 == 0 ? bits / 8U : 0};
    const bool isInverted = photometric == PHOTOMETRIC_MINISWHITE;
    if (photometric > PHOTOMETRIC_RGB || !type.isNumber() || (isInverted && type.isByte()))
        return convertedPage(pages, wishes);
    const ImageShape shape = shapeOfPage(pages);
    Raster raster = rasterOf(elementsOfPage(pages, shape, type.size), type, shape, wishes);
    const float full = type.kind == ElementType::Float ? 1 : std::exp2(static_cast<float>(bits)) - 1;
    const int colours = photometric == PHOTOMETRIC_RGB ? 3 : 1;
    raster.hasAlpha = endsInAlpha(pages) && raster.shape.channels == colours + 1 && looksLikeAlpha(raster, full);
    raster.isStack = raster.colours() != colours;
    for (std::size_t index = 0; (raster.hasAlpha || isInverted) && index < raster.wide.size(); ++index) {
        if (raster.hasAlpha && (index + 1) % raster.shape.channels == 0)
            raster.wide[index] *= 255 / full;
        else if (isInverted)
            raster.wide[index] = full - raster.wide[index];
    }
    return raster;
}

Raster stacked(const std::vector<Raster>& pages) {
    int channels = 0;
    for (const Raster& page : pages)
        channels += page.colours();
    Raster stack{.shape = rasterShape(pages[0].shape.height, pages[0].shape.width, channels),
                 .isStack = true,
                 .reduction = pages[0].reduction};
    stack.wide.resize(stack.shape.values());
    int place = 0;
    for (const Raster& page : pages)
        for (int colour = 0; colour < page.colours(); ++colour, ++place)
            for (int pixel = 0; pixel < stack.shape.height * stack.shape.width; ++pixel)
                stack.wide[pixel * channels + place] = page.at(pixel * page.shape.channels + colour);
    return stack;
}

Raster decodeTiff(std::string_view file, const RasterWishes& wishes) {
    TiffPages pages(file);
    const ImageShape first = shapeOfPage(pages);
    const int orientation = pages.field<std::uint16_t>(TIFFTAG_ORIENTATION);
    std::vector<Raster> rasters;
    do {
        // Pages of another size are thumbnails, or the levels of a pyramid.
        if (const ImageShape own = shapeOfPage(pages); own.height != first.height || own.width != first.width)
            continue;
        rasterShape(first.height, first.width, rasters.size() + 1);
        rasters.push_back(readPage(pages, wishes));
    } while (!wishes.firstPageOnly && pages.turn());
    // libtiff takes a page whose link to the next is cut off for the last.
    pages.require(!pages.ranOut());
    Raster raster = rasters.size() == 1 ? std::move(rasters[0]) : stacked(rasters);
    setUpright(raster, orientation);
    return raster;
}

bool startsLikeTiff(std::string_view start) {
    using namespace std::string_view_literals;
    return std::ranges::count(std::array{"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}, start.substr(0, 4)) > 0;
}

} // namespace

const ImageFormat tiffFormat{"TIFF", startsLikeTiff, decodeTiff};

} // namespace fuzzyscope
