#include "core/data/images/raster.h"

#include "core/data/images/decoders.h"

#include <QScopeGuard>
#include <algorithm>
#include <fcntl.h>
#include <libexif/exif-data.h>
#include <sys/stat.h>
#include <unistd.h>

namespace fuzzyscope {

namespace {

using namespace std::string_view_literals;

std::optional<ImageFormat> formatOf(std::string_view start) {
    for (const ImageFormat& format : {FUZZYSCOPE_IMAGE_FORMATS})
        if (format.fits(start))
            return format;
    return std::nullopt;
}

/// With a million small files, each call to the system counts.
std::string contentsUpTo(const std::filesystem::path& file, std::size_t most) {
    constexpr off_t largestFile = off_t{2} << 30U;
    const auto fail = [] { throw Error("it cannot be read: ", std::generic_category().message(errno)); };
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        fail();
    const auto closing = qScopeGuard([&] { close(descriptor); });
    struct stat status {};
    fstat(descriptor, &status);
    if (status.st_size >= largestFile)
        throw Error("it is larger than 2 GiB, which is the limit");
    std::string bytes(std::min<std::size_t>(status.st_size, most), '\0');
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = read(descriptor, &bytes[done], bytes.size() - done);
        if (count < 0)
            fail();
        done += count;
        if (count == 0)
            bytes.resize(done);
    }
    return bytes;
}

template <typename Value>
void reorient(std::vector<Value>& values, ImageShape from, int orientation) {
    if (values.empty())
        return;
    const bool swaps = orientation > 4;
    const bool flipsColumns = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool flipsRows = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    std::vector<Value> turned(values.size());
    for (int row = 0; row < from.height; ++row) {
        for (int column = 0; column < from.width; ++column) {
            const int y = flipsRows ? from.height - 1 - row : row;
            const int x = flipsColumns ? from.width - 1 - column : column;
            std::copy_n(&values[(row * from.width + column) * from.channels], from.channels,
                        &turned[(swaps ? x * from.height + y : y * from.width + x) * from.channels]);
        }
    }
    values = std::move(turned);
}

} // namespace

Raster readRaster(const std::filesystem::path& file, const RasterWishes& wishes) {
    try {
        const std::string bytes = contentsUpTo(file, SIZE_MAX);
        const std::optional<ImageFormat> format = formatOf(bytes);
        if (!format)
            throw Error(bytes.empty() ? "it is empty" : concat("it is not a ", imageFormatNames(), " image"));
        return format->decode(bytes, wishes);
    } catch (const std::bad_alloc&) {
        throw Error("it is too large for the memory");
    }
}

bool startsLikeAnImage(const std::filesystem::path& file) {
    try {
        // Text may well start with BM, but has no zeros.
        const std::string start = contentsUpTo(file, 32);
        return formatOf(start) && start.find('\0') != std::string::npos;
    } catch (const Error&) {
        return false;
    }
}

std::string imageFormatNames() {
    const std::array formats{FUZZYSCOPE_IMAGE_FORMATS};
    std::string names = formats[0].name;
    for (const ImageFormat& format : std::span(formats).subspan(1))
        names += concat(&format == &formats.back() ? " or " : ", ", format.name);
    return names;
}

ImageShape rasterShape(std::uint64_t height, std::uint64_t width, std::uint64_t channels) {
    if (height == 0 || width == 0 || channels == 0)
        throw Error("it has no pixels");
    if (channels > maxChannels)
        throw Error("it has more than ", maxChannels,
                    " channels or pages, which is the limit; its first page alone can be read");
    if (height * width > maxRasterValues / channels)
        throw Error("it claims ", width, "x", height, " pixels; the limit is ", maxRasterValues / 1'000'000,
                    " million values");
    return {static_cast<int>(height), static_cast<int>(width), static_cast<int>(channels)};
}

Raster rasterOf(std::vector<std::uint8_t> elements, const ElementType& type, ImageShape shape,
                const RasterWishes& wishes) {
    const int longer = std::max(shape.height, shape.width);
    const int step = wishes.enoughSide > 0 ? std::max(longer / wishes.enoughSide, 1) : 1;
    Raster raster{{(shape.height + step - 1) / step, (shape.width + step - 1) / step, shape.channels}};
    raster.reduction = 1.0 * longer / std::max(raster.shape.height, raster.shape.width);
    if (step == 1) {
        if (type.isByte())
            raster.bytes = std::move(elements);
        else
            decodeNumbers(type, elements, raster.wide);
        return raster;
    }
    const std::size_t rowLength = static_cast<std::size_t>(shape.width) * shape.channels;
    std::vector<float> row;
    std::vector<float> sums;
    for (int top = 0; top < shape.height; top += step) {
        const int rows = std::min(step, shape.height - top);
        sums.assign(rowLength, 0);
        for (int y = top; y < top + rows; ++y) {
            decodeNumbers(type, std::span(elements).subspan(y * rowLength * type.size, rowLength * type.size), row);
            std::ranges::transform(sums, row, sums.begin(), std::plus());
        }
        for (int left = 0; left < shape.width; left += step) {
            const int columns = std::min(step, shape.width - left);
            for (int channel = 0; channel < shape.channels; ++channel) {
                float mean = 0;
                for (int x = left; x < left + columns; ++x)
                    mean += sums[x * shape.channels + channel];
                mean /= static_cast<float>(rows * columns);
                type.isByte() ? raster.bytes.push_back(static_cast<std::uint8_t>(std::lround(mean)))
                              : raster.wide.push_back(mean);
            }
        }
    }
    return raster;
}

void setUpright(Raster& raster, std::string_view exif) {
    const std::string bytes =
        concat(exif.starts_with("II") || exif.starts_with("MM") ? "Exif\0\0"sv : "", exif.substr(0, 1U << 18U));
    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(bytes.data()),
                                static_cast<unsigned>(bytes.size())),
        exif_data_unref);
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry != nullptr && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2)
        setUpright(raster, exif_get_short(entry->data, exif_data_get_byte_order(data.get())));
}

void setUpright(Raster& raster, int orientation) {
    if (orientation < 2 || orientation > 8)
        return;
    reorient(raster.bytes, raster.shape, orientation);
    reorient(raster.wide, raster.shape, orientation);
    if (orientation > 4)
        std::swap(raster.shape.height, raster.shape.width);
}

} // namespace fuzzyscope
