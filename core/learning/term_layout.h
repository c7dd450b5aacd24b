#pragma once

#include "core/fuzzy/term_layer.h"
#include "core/learning/training_set.h"

namespace fuzzyscope {

/// Gives a first centre and shape to every term that `terms` lacks, and parks those no longer in use.
/// Classes start on a ring, with those that look alike side by side, so that a doubtful sample falls between its two
/// candidates rather than on a third. Terms of other groups start wide, over the classes that they go with.
TermLayer withAllTerms(const TermLayer& terms, const TrainingSet& data, std::span<const int> rows);

} // namespace fuzzyscope
