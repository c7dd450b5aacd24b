#pragma once

#include "core/base/image_set.h"
#include "core/data/samples.h"

namespace fuzzyscope {

/// Reads the files and stores them in a new project, which from then on needs none of them.
void createProject(const std::filesystem::path& path, const DataSource& source);

/// Reads further images for a project, and refuses them unless they have the shape of its `samples`.
ImageSet readImagesLike(const ImageSet& samples, const std::filesystem::path& file);

} // namespace fuzzyscope
