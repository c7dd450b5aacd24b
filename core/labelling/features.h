#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/base/sample_set.h"

namespace fuzzyscope {

/// A short row of length 1 for each sample. The dot product of two rows says how alike their samples are.
Matrix featuresOf(const SampleSet& samples, const Job& job);

} // namespace fuzzyscope
