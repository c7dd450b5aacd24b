#pragma once

#include "core/fuzzy/term_layer.h"
#include "core/learning/training_set.h"

namespace fuzzyscope {

inline constexpr double ringRadius = 1.5;
inline constexpr double goldenAngle = 2.399963;

/// A first spot for each class. They stand on a ring, with those that look alike side by side, so that a doubtful
/// sample falls between its two candidates rather than on a third.
std::vector<Spot> classRing(const TrainingSet& data, std::span<const int> rows, int dimensions);

} // namespace fuzzyscope
