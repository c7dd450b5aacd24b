#pragma once

#include "core/data/arrays/array_file.h"
#include "core/data/label_file.h"

namespace fuzzyscope {

/// Throws, naming the sample, if a value is not finite.
Matrix vectorsIn(const ArrayFile& array, const Job& job);
std::vector<double> allNumbersIn(const ArrayFile& array);
/// Every element of an array of strings.
std::vector<std::string> textsIn(const ArrayFile& array);
/// A whole number or a string for each sample, of which NaN and the empty string say nothing. Rows of 0 and 1 are
/// classes if each has at most one 1, and tags otherwise.
std::vector<LabelRow> labelsIn(const ArrayFile& array, int sampleCount);

/// Throws unless all of `values`, which are whole rows from `firstRow` on, are finite.
void requireFinite(const ArrayFile& array, int firstRow, std::span<const float> values);

} // namespace fuzzyscope
