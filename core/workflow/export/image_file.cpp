#include "core/workflow/export/image_file.h"

#include "core/workflow/export/export_folder.h"

#include <QBuffer>
#include <QImage>

namespace fuzzyscope {

bool suitsPng(ImageShape shape) {
    return shape.channels == 1 || shape.channels == 3;
}

void writeWorkingCopy(const ImageSet& images, int sample, const std::filesystem::path& file) {
    const auto [height, width, channels] = images.shape;
    if (!suitsPng(images.shape))
        return writeNewFile(file,
                            {bytesOf(npyHeader("|u1", {height, width, channels})), bytesOf(images.image(sample))});
    QBuffer png;
    QImage(images.image(sample).data(), width, height, qsizetype{width} * channels,
           channels == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888)
        .save(&png, "png");
    writeNewFile(file, {bytesOf(png.data())});
}

} // namespace fuzzyscope
