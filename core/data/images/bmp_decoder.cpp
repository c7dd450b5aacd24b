#include "core/data/images/decoders.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace fuzzyscope {

namespace {

Raster decodeBmp(std::string_view file, const RasterWishes& /*wishes*/) {
    // Qt's own limit would refuse a large scan, and rasterShape sets one before any memory is taken.
    [[maybe_unused]] static const bool isUnlimited = (QImageReader::setAllocationLimit(0), true);
    constexpr std::size_t shortestHeader = 26;
    if (file.size() < shortestHeader || qFromLittleEndian<quint32>(&file[2]) > file.size())
        throw Error("it is truncated");
    QByteArray bytes = QByteArray::fromRawData(file.data(), std::ssize(file));
    QBuffer device(&bytes);
    QImageReader reader(&device, "bmp");
    const QSize size = reader.size();
    if (size.isEmpty())
        throw Error("it is damaged: its header cannot be read");
    rasterShape(size.height(), size.width(), 3);
    QImage image = reader.read();
    if (image.isNull())
        throw Error("it is damaged: its pixels cannot be read");
    const bool hasAlpha = image.hasAlphaChannel();
    image.convertTo(hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    Raster raster{rasterShape(image.height(), image.width(), image.depth() / 8), hasAlpha};
    for (int row = 0; row < image.height(); ++row)
        raster.bytes.insert(raster.bytes.end(), image.constScanLine(row),
                            image.constScanLine(row) + image.width() * raster.shape.channels);
    return raster;
}

bool startsLikeBmp(std::string_view start) {
    return start.starts_with("BM");
}

} // namespace

const ImageFormat bmpFormat{"BMP", startsLikeBmp, decodeBmp};

} // namespace fuzzyscope
