#pragma once

#include "core/base/sample_set.h"
#include "core/fuzzy/labels.h"

namespace fuzzyscope {

/// All that a trainer gets to see. The test set is not part of it.
struct TrainingSet {
    const SampleSet& samples;
    const Vocabulary& vocabulary;
    /// The given labels. Only these are ever scored against.
    const Labels& labels;
    /// The same with spread labels filled in, or null.
    const Labels* withGuesses = nullptr;

    const Labels& taught() const { return withGuesses == nullptr ? labels : *withGuesses; }
};

} // namespace fuzzyscope
