#include "core/data/arrays/array_formats.h"

#include <QRegularExpression>

namespace fuzzyscope {

namespace {

/// The header is a Python literal, which is only ever matched, never evaluated.
ArrayFile describedBy(const QString& header, const std::string& name) {
    static const QRegularExpression descr(R"(['"]descr['"]\s*:\s*(?:(\[)|['"]([<>|=]?)([A-Za-z?])(\d{0,6})([^'"]*)))");
    static const QRegularExpression order(R"(['"]fortran_order['"]\s*:\s*(True|False))");
    static const QRegularExpression shape(R"(['"]shape['"]\s*:\s*\(([\d\sL,]*)\))");
    const QRegularExpressionMatch type = descr.match(header);
    const QRegularExpressionMatch fortran = order.match(header);
    const QRegularExpressionMatch sizes = shape.match(header);
    if (!type.hasMatch() || !fortran.hasMatch() || !sizes.hasMatch())
        throw Error(name, " is damaged: its header cannot be read");
    if (type.hasCaptured(1))
        throw Error(name, " holds records with named fields; save a plain array, or a CSV file");
    const auto kind = static_cast<ElementType::Kind>(type.captured(3).at(0).toLatin1());
    if (kind == 'O')
        throw Error(name, " holds Python objects, which could run code if they were read; save numbers or strings");
    const std::size_t size = type.captured(4).toULong() * (kind == ElementType::Unicode ? 4 : 1);
    ArrayFile array{.name = name,
                    .type = {kind, size, type.captured(2) == ">"},
                    .isNumpy = true,
                    .isFortran = fortran.captured(1) == "True"};
    if (!type.captured(5).isEmpty() || size == 0 || !(array.type.isNumber() || array.type.isText()))
        throw Error(name, " holds the type ", static_cast<char>(kind), type.captured(4).toStdString(),
                    ", which is neither a real number nor text");
    for (const QString& side : sizes.captured(1).remove('L').simplified().remove(' ').split(',', Qt::SkipEmptyParts)) {
        bool fits = false;
        const std::size_t length = side.toULongLong(&fits);
        array.sizes.push_back(fits ? length : SIZE_MAX);
    }
    if (array.sizes.empty())
        throw Error(name, " holds one value, and no samples");
    return array;
}

} // namespace

std::optional<ArrayFile> readNpyHeader(const ReadBytes& read, const std::string& name) {
    constexpr std::string_view magic = "\x93NUMPY";
    constexpr std::uint32_t longestHeader = 1U << 16U;
    std::array<char, magic.size() + 2> start{};
    if (read(start.data(), start.size()) < start.size() ||
        !std::string_view(start.data(), start.size()).starts_with(magic))
        return std::nullopt;
    const int version = static_cast<unsigned char>(start[magic.size()]);
    if (version < 1 || version > 3)
        throw Error(name, " has version ", version, " of NumPy's format; versions 1 to 3 can be read");
    std::uint32_t length = 0;
    read(&length, version == 1 ? 2 : 4);
    if (length > longestHeader)
        throw Error(name, " claims a header of ", length, " bytes; the limit is ", longestHeader);
    std::string header(length, ' ');
    if (length == 0 || read(header.data(), length) < length)
        throw Error(name, " is truncated: it ends inside its header");
    return describedBy(QString::fromStdString(header), name);
}

} // namespace fuzzyscope
