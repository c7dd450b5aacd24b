#include "core/data/arrays/array_file.h"

#include "core/base/bytes.h"
#include "core/data/arrays/array_formats.h"
#include "core/data/input_file.h"

#include <QFloat16>
#include <QtEndian>
#include <cstring>
#include <numeric>

namespace fuzzyscope {

namespace {

constexpr std::size_t blockBytes = std::size_t{4} << 20U;

template <typename Element, typename Number>
void decodeAs(std::span<const std::uint8_t> bytes, bool isBigEndian, std::vector<Number>& numbers) {
    numbers.resize(bytes.size() / sizeof(Element));
    // Two loops, and pointers of their own, let the usual one be vectorised.
    const std::uint8_t* const from = bytes.data();
    const std::span<Number> to(numbers);
    for (std::size_t index = 0; index < to.size() && isBigEndian; ++index)
        to[index] = static_cast<Number>(qFromBigEndian<Element>(from + index * sizeof(Element)));
    for (std::size_t index = 0; index < to.size() && !isBigEndian; ++index)
        to[index] = static_cast<Number>(qFromLittleEndian<Element>(from + index * sizeof(Element)));
}

/// Reads `size` bytes that lie `done` into the body, in pieces, so that a body that is not there takes no memory.
void readBody(const ArrayFile& array, const ReadBytes& read, std::size_t done, std::size_t size,
              std::vector<std::uint8_t>& bytes) {
    for (std::size_t start = 0; start < size; start += blockBytes) {
        const std::size_t wanted = std::min(blockBytes, size - start);
        bytes.resize(std::max(bytes.size(), start + wanted));
        if (const std::size_t count = read(&bytes[start], wanted); count < wanted)
            throw Error(array.name, " is truncated: its header promises ", array.sizes[0], " samples, but it holds ",
                        (done + start + count) / (array.rowLength() * array.type.size));
    }
    bytes.resize(size);
}

/// For each place in a row, how many whole columns of samples lie before it in Fortran's order.
std::vector<std::size_t> fortranPlaces(const ArrayFile& array) {
    std::vector<std::size_t> places{0};
    std::size_t stride = 1;
    for (const std::size_t size : std::span(array.sizes).subspan(1)) {
        std::vector<std::size_t> longer;
        for (const std::size_t place : places)
            for (std::size_t index = 0; index < size; ++index)
                longer.push_back(place + index * stride);
        places = std::move(longer);
        stride *= size;
    }
    return places;
}

/// Stops early if `take` returns false.
void readBlocks(const ArrayFile& array, const std::function<bool(int, std::span<const std::uint8_t>)>& take) {
    const std::size_t elementSize = array.type.size;
    const std::size_t rowBytes = array.rowLength() * elementSize;
    const std::size_t rowsAtOnce = std::max<std::size_t>(blockBytes / rowBytes, 1);
    const ReadBytes read = array.openBody();
    std::vector<std::uint8_t> whole;
    std::vector<std::size_t> places;
    if (array.isFortran) {
        readBody(array, read, 0, array.sizes[0] * rowBytes, whole);
        places = fortranPlaces(array);
    }
    std::vector<std::uint8_t> block;
    for (std::size_t first = 0; first < array.sizes[0]; first += rowsAtOnce) {
        const std::size_t rows = std::min(rowsAtOnce, array.sizes[0] - first);
        if (array.isFortran)
            block.resize(rows * rowBytes);
        else
            readBody(array, read, first * rowBytes, rows * rowBytes, block);
        for (std::size_t place = 0; place < places.size(); ++place)
            for (std::size_t row = 0; row < rows; ++row)
                std::memcpy(&block[row * rowBytes + place * elementSize],
                            &whole[(places[place] * array.sizes[0] + first + row) * elementSize], elementSize);
        if (!take(static_cast<int>(first), block))
            return;
    }
    // Reading on to the end also makes zlib and libzip check their checksums.
    if (char more = 0; read(&more, 1) > 0)
        throw Error(array.name, " is damaged: it goes on after the ", array.sizes[0], " samples of its header");
}

} // namespace

bool ElementType::isNumber() const {
    const bool isWord = size == 2 || size == 4 || size == 8;
    return kind == Float  ? isWord
           : kind == Bool ? size == 1
                          : (kind == Unsigned || kind == Signed) && (isWord || size == 1);
}

std::size_t ArrayFile::rowLength() const {
    return std::reduce(sizes.begin() + 1, sizes.end(), std::size_t{1}, std::multiplies());
}

void ArrayFile::requireSize() const {
    constexpr std::size_t longestRow = std::size_t{1} << 26U;
    if (std::ranges::count(sizes, 0U) > 0)
        throw Error(name, " holds no samples");
    if (sizes[0] > maxSamples)
        throw Error(name, " claims ", sizes[0], " samples; the limit is ", maxSamples);
    // A product of hostile sizes cannot wrap around in a double.
    const double length = std::accumulate(sizes.begin() + 1, sizes.end(), 1.0, [](double product, std::size_t size) {
        return product * static_cast<double>(size);
    });
    if (length > longestRow)
        throw Error(name, " claims samples of more than ", longestRow, " values, which is the limit");
    if (const double bytes = length * static_cast<double>(sizes[0] * type.size); bytes > maxUnpackedBytes)
        throw Error(name, " claims ", std::llround(bytes / (1U << 30U)), " GiB of data; the limit is ",
                    maxUnpackedBytes >> 30U);
}

std::optional<ArrayFile> openArrayFrom(const std::function<ReadBytes()>& open, const std::string& name) {
    for (const auto readHeader : {FUZZYSCOPE_ARRAY_HEADER_READERS}) {
        std::optional<ArrayFile> array = readHeader(open(), name);
        if (!array)
            continue;
        array->openBody = [=] {
            ReadBytes read = open();
            readHeader(read, name);
            return read;
        };
        return array;
    }
    return std::nullopt;
}

std::optional<ArrayFile> openArray(const std::filesystem::path& path) {
    return openArrayFrom([path] { return std::bind_front(&InputFile::read, std::make_shared<InputFile>(path)); },
                         path.string());
}

ArrayFile arrayOver(const Matrix& matrix, std::string name) {
    const auto openBody = [&matrix] {
        return [left = bytesOf(matrix.values)](void* destination, std::size_t size) mutable {
            size = std::min(size, left.size());
            std::memcpy(destination, left.data(), size);
            left = left.subspan(size);
            return size;
        };
    };
    return {std::move(name),
            {ElementType::Float, sizeof(float)},
            {static_cast<std::size_t>(matrix.rows), static_cast<std::size_t>(matrix.columns)},
            openBody};
}

void forEachBlock(const ArrayFile& array, const Job& job,
                  const std::function<void(int, std::span<const std::uint8_t>)>& take) {
    readBlocks(array, [&](int first, std::span<const std::uint8_t> bytes) {
        job.proceed(1.0 * first / array.rows());
        take(first, bytes);
        return true;
    });
}

Matrix headOf(const ArrayFile& array) {
    Matrix head(0, static_cast<int>(array.rowLength()));
    readBlocks(array, [&](int, std::span<const std::uint8_t> bytes) {
        decodeNumbers(array.type, bytes, head.values);
        return false;
    });
    head.rows = countOf(head.values) / head.columns;
    return head;
}

template <typename Number>
void decodeNumbers(const ElementType& type, std::span<const std::uint8_t> bytes, std::vector<Number>& numbers) {
    using Decode = void (*)(std::span<const std::uint8_t>, bool, std::vector<Number>&);
    // By the logarithm of the size.
    constexpr std::array<Decode, 4> floats{nullptr, decodeAs<qfloat16>, decodeAs<float>, decodeAs<double>};
    constexpr std::array<Decode, 4> signeds{decodeAs<qint8>, decodeAs<qint16>, decodeAs<qint32>, decodeAs<qint64>};
    constexpr std::array<Decode, 4> others{decodeAs<quint8>, decodeAs<quint16>, decodeAs<quint32>, decodeAs<quint64>};
    const auto& decoders = type.kind == ElementType::Float    ? floats
                           : type.kind == ElementType::Signed ? signeds
                                                              : others;
    decoders.at(std::countr_zero(type.size))(bytes, type.isBigEndian, numbers);
}

template void decodeNumbers(const ElementType&, std::span<const std::uint8_t>, std::vector<float>&);
template void decodeNumbers(const ElementType&, std::span<const std::uint8_t>, std::vector<double>&);

} // namespace fuzzyscope
