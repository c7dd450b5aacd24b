#pragma once

#include "tests/support/fixtures.h"

#include <QImage>
#include <map>

namespace fuzzyscope::testing {

template <typename Number>
QByteArray rawBytes(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), static_cast<qsizetype>(numbers.size() * sizeof(Number))};
}

/// `shape` is as Python writes it, such as (2, 3).
QByteArray npyFile(const char* type, const QByteArray& shape, const QByteArray& body, bool isFortran = false,
                   char version = 1);
QByteArray zipFile(const std::map<std::string, QByteArray>& members);

/// As png, jpeg, bmp or webp.
QByteArray encoded(const QImage& image, const char* format);
/// A JPEG file that says that it is to be turned a quarter to the right.
QByteArray withExifTurn(QByteArray jpeg);
/// Pages of 16 bits, in tiles or in strips. They are grey, or with four `samples` in strips, RGBA.
QByteArray tiffFile(const std::vector<std::vector<std::uint16_t>>& pages, int width, bool isTiled = false,
                    int orientation = 1, int samples = 1);

QImage filledImage(int width, int height, const QColor& colour, QImage::Format format = QImage::Format_RGB32);
/// Writes sample i as `folder`/CLASS/i.png, with three digits.
std::filesystem::path writeFolder(const Bands& bands, const Scratch& scratch, const std::string& folder);

/// A small sound file of each kind that can be read, by its name.
std::map<std::string, QByteArray> filesOfEveryKind();

} // namespace fuzzyscope::testing
