#pragma once

#include "core/base/image_set.h"
#include "core/base/matrix.h"
#include "core/labelling/job.h"

namespace fuzzyscope {

/// A short row of length 1 for each image. The dot product of two rows says how alike their images look.
Matrix featuresOf(const ImageSet& images, const Job& job);

} // namespace fuzzyscope
