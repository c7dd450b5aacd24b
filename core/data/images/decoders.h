#pragma once

#include "core/data/arrays/array_file.h"
#include "core/data/images/raster.h"

namespace fuzzyscope {

/// Qt's own readers take a JPEG or BMP file that is cut short for a whole one, and queue behind one lock.
struct ImageFormat {
    const char* name;
    /// Given the file, or at least its first 32 bytes.
    bool (*fits)(std::string_view start);
    Raster (*decode)(std::string_view file, const RasterWishes& wishes);
};

// Each is defined in its decoder's file.
#define FUZZYSCOPE_IMAGE_FORMATS pngFormat, jpegFormat, tiffFormat, bmpFormat, webpFormat
extern const ImageFormat FUZZYSCOPE_IMAGE_FORMATS;

/// Throws if it is empty or passes a limit.
ImageShape rasterShape(std::uint64_t height, std::uint64_t width, std::uint64_t channels);
/// A raster of a file's own elements, in which squares of pixels are averaged as far as `wishes` allows.
Raster rasterOf(std::vector<std::uint8_t> elements, const ElementType& type, ImageShape shape,
                const RasterWishes& wishes);
/// Undoes an orientation as EXIF and TIFF number it, from 1 to 8.
void setUpright(Raster& raster, int orientation);
/// The same with the orientation in a block of EXIF data, or in a whole JPEG file.
void setUpright(Raster& raster, std::string_view exif);

} // namespace fuzzyscope
