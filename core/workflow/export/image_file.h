#pragma once

#include "core/base/image_set.h"

#include <filesystem>

namespace fuzzyscope {

/// If not, an image is written as an .npy file.
bool suitsPng(ImageShape shape);

void writeWorkingCopy(const ImageSet& images, int sample, const std::filesystem::path& file);

} // namespace fuzzyscope
