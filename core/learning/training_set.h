#pragma once

#include "core/base/image_set.h"
#include "core/fuzzy/labels.h"

namespace fuzzyscope {

/// All that a trainer gets to see. The test set is not part of it.
struct TrainingSet {
    const ImageSet& images;
    const Vocabulary& vocabulary;
    const Labels& labels;
};

} // namespace fuzzyscope
