#pragma once

#include "core/base/matrix.h"

namespace fuzzyscope {

/// Where standardised columns nearly repeat each other, what they say lies in their small differences, which gradient
/// descent is slow to find. For each such column, this gives the weights of the part that is its own, scaled to a
/// variance of 1.
/// `columns` has a row for each column. With independent columns, or too few values to tell, there are none.
std::vector<std::vector<float>> contrastsOf(const Matrix& columns);

} // namespace fuzzyscope
