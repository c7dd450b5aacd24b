#include "tests/support/formats.h"

#include <QBuffer>
#include <QtEndian>
#include <tiffio.h>
#include <webp/encode.h>
#include <zip.h>

namespace fuzzyscope::testing {

QByteArray npyFile(const char* type, const QByteArray& shape, const QByteArray& body, bool isFortran, char version) {
    const QByteArray header = QByteArray("{'descr': '") + type +
                              "', 'fortran_order': " + (isFortran ? "True" : "False") + ", 'shape': " + shape + ", }\n";
    return QByteArray("\x93NUMPY") + version + '\0' +
           rawBytes(std::vector{countOf(header)}).first(version == 1 ? 2 : 4) + header + body;
}

QByteArray zipFile(const std::map<std::string, QByteArray>& members) {
    const Scratch scratch;
    zip_t* archive = zip_open(scratch.path("zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : members)
        zip_file_add(archive, (name + ".npy").c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_close(archive);
    return contentsOf(scratch.path("zip"));
}

QByteArray encoded(const QImage& image, const char* format) {
    if (format == std::string_view("webp")) {
        const QImage plain = image.convertToFormat(QImage::Format_RGBA8888);
        std::uint8_t* made = nullptr;
        const std::size_t size =
            WebPEncodeLosslessRGBA(plain.bits(), plain.width(), plain.height(), 4 * plain.width(), &made);
        QByteArray bytes(reinterpret_cast<const char*>(made), static_cast<qsizetype>(size));
        WebPFree(made);
        return bytes;
    }
    QBuffer buffer;
    if (!image.save(&buffer, format, format[0] == 'j' ? 100 : -1))
        throw Error("cannot encode ", format);
    return buffer.data();
}

QByteArray withExifTurn(QByteArray jpeg) {
    return jpeg.insert(
        2, QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000"));
}

QByteArray tiffFile(const std::vector<std::vector<std::uint16_t>>& pages, int width, bool isTiled, int orientation,
                    int samples) {
    constexpr int tileSide = 16;
    const Scratch scratch;
    TIFF* tiff = TIFFOpen(scratch.path("tiff").c_str(), isTiled ? "wb" : "wl");
    for (std::vector<std::uint16_t> page : pages) {
        const int height = countOf(page) / width / samples;
        for (const auto& [tag, value] : {std::pair(TIFFTAG_IMAGEWIDTH, width),
                                         {TIFFTAG_IMAGELENGTH, height},
                                         {TIFFTAG_BITSPERSAMPLE, 16},
                                         {TIFFTAG_PHOTOMETRIC, samples == 1 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB},
                                         {TIFFTAG_SAMPLESPERPIXEL, samples},
                                         {TIFFTAG_ORIENTATION, orientation},
                                         {isTiled ? TIFFTAG_TILEWIDTH : TIFFTAG_ROWSPERSTRIP, tileSide},
                                         {isTiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, tileSide}})
            TIFFSetField(tiff, tag, value);
        if (const std::uint16_t alpha = EXTRASAMPLE_UNASSALPHA; samples == 4)
            TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &alpha);
        for (int row = 0; !isTiled && row < height; ++row)
            TIFFWriteScanline(tiff, &page[row * width * samples], row, 0);
        for (int top = 0; isTiled && top < height; top += tileSide) {
            for (int left = 0; left < width; left += tileSide) {
                std::vector<std::uint16_t> tile(tileSide * tileSide);
                for (int row = 0; row < std::min(tileSide, height - top); ++row)
                    std::copy_n(&page[(top + row) * width + left], std::min(tileSide, width - left),
                                &tile[row * tileSide]);
                TIFFWriteTile(tiff, tile.data(), left, top, 0, 0);
            }
        }
        TIFFWriteDirectory(tiff);
    }
    TIFFClose(tiff);
    return contentsOf(scratch.path("tiff"));
}

QImage filledImage(int width, int height, const QColor& colour, QImage::Format format) {
    QImage image(width, height, format);
    image.fill(colour);
    return image;
}

std::filesystem::path writeFolder(const Bands& bands, const Scratch& scratch, const std::string& folder) {
    const ImageShape shape = bands.images.shape;
    for (int sample = 0; sample < bands.count(); ++sample) {
        const QImage image(bands.images.image(sample).data(), shape.width, shape.height, shape.width,
                           QImage::Format_Grayscale8);
        scratch.write(
            concat(folder, '/', bands.labels.classOf[sample], '/', std::to_string(1000 + sample).substr(1), ".png"),
            encoded(image, "png"));
    }
    return scratch.path(folder);
}

std::map<std::string, QByteArray> filesOfEveryKind() {
    const Bands bands(4);
    const QImage image = QImage(bands.images.pixels.data(), 10, 12, 10, QImage::Format_Grayscale8)
                             .convertToFormat(QImage::Format_ARGB32);
    const QByteArray vectors = npyFile("<f4", "(2, 3)", rawBytes<float>({1, 2, 3, 4, 5, 7}), true);
    const std::vector<std::uint16_t> page(bands.images.pixels.begin(), bands.images.pixels.begin() + 120);
    return {{"png", encoded(image, "png")},
            {"jpeg", withExifTurn(encoded(image, "jpeg"))},
            {"bmp", encoded(image, "bmp")},
            {"webp", encoded(image, "webp")},
            {"tiff", tiffFile({page, page}, 10)},
            {"tiled", tiffFile({page}, 10, true, 6)},
            {"idx", bands.imageFile()},
            {"npy", vectors},
            {"texts", npyFile("<U2", "(2,)", rawBytes<char32_t>({'a', 0, 'b', 'c'}))},
            {"npz", zipFile({{"x", vectors}, {"y", npyFile("<i2", "(2,)", rawBytes<std::int16_t>({0, 1}))}})},
            {"csv", "Title\nid;a;\"b\";label\n0;1,5;x;=u\n1;2;y;v\n"},
            {"labels", "id,label,value,group,scope\n0,a,,,\n1,b,0.5,g,term\n"},
            {"arff", "@relation r\n@attribute a numeric\n@attribute 'b c' {x,y}\n@data\n1,x\n{0 2}\n?,y\n"}};
}

} // namespace fuzzyscope::testing
