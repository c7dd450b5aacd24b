#include "core/data/idx.h"

#include "core/base/matrix.h"
#include "core/data/input_file.h"

#include <QtEndian>

#include <array>

namespace fuzzyscope {
namespace {

struct ElementType {
    std::uint8_t code;
    std::size_t size;
    double (*decode)(const void*);
};

template <typename Number>
constexpr ElementType elementType(std::uint8_t code) {
    return {code, sizeof(Number), [](const void* bytes) { return static_cast<double>(qFromBigEndian<Number>(bytes)); }};
}

constexpr std::uint8_t unsignedByteCode = 0x08;
constexpr std::array elementTypes{elementType<quint8>(unsignedByteCode),
                                  elementType<qint8>(0x09),
                                  elementType<qint16>(0x0B),
                                  elementType<qint32>(0x0C),
                                  elementType<float>(0x0D),
                                  elementType<double>(0x0E)};

struct Header {
    ElementType type;
    std::vector<std::size_t> sizes;
};

std::optional<Header> readHeader(InputFile& file) {
    std::array<std::uint8_t, 4> magic{};
    if (file.read(magic.data(), magic.size()) < magic.size() || magic[0] != 0 || magic[1] != 0 || magic[3] == 0)
        return std::nullopt;
    const auto* const type = std::ranges::find(elementTypes, magic[2], &ElementType::code);
    if (type == elementTypes.end())
        return std::nullopt;
    Header header{*type, {}};
    for (int axis = 0; axis < magic[3]; ++axis) {
        quint32_be size{};
        if (file.read(&size, sizeof size) < sizeof size)
            throw Error(file.name(), " is truncated: it ends inside its header");
        header.sizes.push_back(size);
    }
    return header;
}

Header requireHeader(InputFile& file) {
    const std::optional<Header> header = readHeader(file);
    if (!header)
        throw Error(file.name(), " is not an IDX file");
    if (std::ranges::count(header->sizes, 0U) > 0)
        throw Error(file.name(), " holds no samples");
    if (header->sizes[0] > maxSamples)
        throw Error(file.name(), " claims ", header->sizes[0], " samples; the limit is ", maxSamples);
    return *header;
}

/// Grows with what is really there, so that a header that lies costs no memory.
std::vector<std::uint8_t> readBody(InputFile& file, const Header& header, std::size_t valuesPerSample) {
    constexpr std::size_t firstBlock = std::size_t{64} << 20U;
    const std::size_t sampleBytes = valuesPerSample * header.type.size;
    const std::size_t total = header.sizes[0] * sampleBytes;
    if (total > maxUnpackedBytes)
        throw Error(file.name(), " claims ", total >> 20U, " MiB of data; the limit is ", maxUnpackedBytes >> 20U);
    std::vector<std::uint8_t> bytes;
    while (bytes.size() < total) {
        const std::size_t start = bytes.size();
        bytes.resize(std::min(total, std::max(firstBlock, 4 * start)));
        const std::size_t end = start + file.read(&bytes[start], bytes.size() - start);
        if (end < bytes.size())
            throw Error(file.name(), " is truncated: its header promises ", header.sizes[0], " samples, but it holds ",
                        end / sampleBytes);
    }
    // Reading on to the end also makes zlib check its checksum.
    if (!file.readUpTo(1).empty())
        throw Error(file.name(), " is damaged: it goes on after the ", header.sizes[0], " samples of its header");
    return bytes;
}

constexpr ValueRange unitRange{0, 1};
constexpr ValueRange byteRange{0, 255};

bool isUsual(ValueRange range) {
    return range == unitRange || range == byteRange;
}

/// Whether the values that were found reach at least `filled` of the way up the range, and pass its ends by at most
/// `overshoot` of it, as they do after resizing.
bool fits(ValueRange found, ValueRange range, double filled, double overshoot) {
    const double span = range.high - range.low;
    return found.low >= range.low - overshoot * span && found.high <= range.high + overshoot * span &&
           (found.high >= range.low + filled * span || found.low == found.high);
}

ValueRange chooseRange(ValueRange found, std::optional<ValueRange> known, const std::string& fileName) {
    if (known && !isUsual(*known)) {
        if (fits(found, *known, 0.02, 1))
            return *known;
    } else {
        for (const ValueRange usual : {unitRange, byteRange})
            if (fits(found, usual, known ? 0.05 : 0.5, 0.25))
                return usual;
    }
    if (known)
        throw Error(fileName, " has values from ", found.low, " to ", found.high,
                    ", but the project's images run from ", known->low, " to ", known->high);
    return {found.low, found.high > found.low ? found.high : found.low + 1};
}

void scaleToBytes(ImageSet& images, const ElementType& type, std::optional<ValueRange> known,
                  const std::string& fileName) {
    const std::vector<std::uint8_t> raw = std::move(images.pixels);
    const std::size_t count = raw.size() / type.size;
    ValueRange found{type.decode(raw.data()), type.decode(raw.data())};
    for (std::size_t index = 0; index < count; ++index) {
        const double value = type.decode(&raw[index * type.size]);
        if (!std::isfinite(static_cast<float>(value)))
            throw Error(fileName, ": sample ", index / images.shape.values(), " holds a value that is not finite");
        found = {std::min(found.low, value), std::max(found.high, value)};
    }
    images.range = chooseRange(found, known, fileName);
    const auto [low, high] = images.range;
    images.pixels.assign(count, 0);
    for (std::size_t index = 0; index < count; ++index) {
        const double share = (type.decode(&raw[index * type.size]) - low) / (high - low);
        images.pixels[index] = static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
    }
}

void moveChannelsLast(ImageSet& images) {
    const int channels = images.shape.channels;
    const int area = images.shape.height * images.shape.width;
    for (auto image = images.pixels.begin(); image != images.pixels.end(); image += images.shape.values()) {
        const std::vector<std::uint8_t> planes(image, image + images.shape.values());
        for (int channel = 0; channel < channels; ++channel)
            for (int pixel = 0; pixel < area; ++pixel)
                image[pixel * channels + channel] = planes[channel * area + pixel];
    }
}

} // namespace

std::optional<int> idxRank(const std::filesystem::path& path) {
    InputFile file(path);
    const std::optional<Header> header = readHeader(file);
    return header ? std::optional(countOf(header->sizes)) : std::nullopt;
}

ImageSet readIdxImages(const std::filesystem::path& path, std::optional<ValueRange> known) {
    InputFile file(path);
    const Header header = requireHeader(file);
    const std::vector<std::size_t>& sizes = header.sizes;
    if (sizes.size() == 1)
        throw Error(file.name(), " holds labels, not images");
    if (sizes.size() != 3 && sizes.size() != 4)
        throw Error(file.name(), " has ", sizes.size(), " dimensions; images have 3, or 4 with channels");
    std::size_t values = 1;
    for (const std::size_t size : std::span(sizes).subspan(1))
        if (values *= size; values > maxImageValues)
            throw Error(file.name(), " claims images of more than ", maxImageValues, " values, which is the limit");
    const bool channelsFirst = sizes.size() == 4 && sizes[3] > maxChannels;
    if (channelsFirst && sizes[1] > maxChannels)
        throw Error(file.name(), " has more than ", maxChannels, " channels, which is the limit");

    const auto size = [&](std::size_t axis) { return axis < sizes.size() ? static_cast<int>(sizes[axis]) : 1; };
    ImageSet images;
    images.shape = channelsFirst ? ImageShape{size(2), size(3), size(1)} : ImageShape{size(1), size(2), size(3)};
    images.pixels = readBody(file, header, values);
    if (header.type.code != unsignedByteCode || (known && !isUsual(*known)))
        scaleToBytes(images, header.type, known, file.name());
    if (channelsFirst)
        moveChannelsLast(images);
    return images;
}

std::vector<std::int64_t> readIdxLabels(const std::filesystem::path& path) {
    InputFile file(path);
    const Header header = requireHeader(file);
    if (std::ranges::any_of(std::span(header.sizes).subspan(1), [](std::size_t size) { return size != 1; }))
        throw Error(file.name(), " holds images, not labels");
    const std::vector<std::uint8_t> raw = readBody(file, header, 1);
    std::vector<std::int64_t> labels(header.sizes[0]);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const double value = header.type.decode(&raw[index * header.type.size]);
        if (value != std::round(value) || std::abs(value) > 1e15)
            throw Error(file.name(), ": the label of sample ", index, " is not a whole number");
        labels[index] = std::llround(value);
    }
    return labels;
}

} // namespace fuzzyscope
