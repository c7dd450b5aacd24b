#pragma once

#include "core/regression/target_coder.h"

namespace fuzzyscope {

/// Twice the mean quantile loss of rising draws at even noises: the mean absolute error, for a model without spread.
/// Draws beyond a bound count as on it.
double energyScore(const Matrix& draws, std::span<const float> actual, ScaledBounds bounds);

/// The shares in which to mix several candidates' draws for the same rows. It adds, again and again, whichever
/// candidate helps the mix most, so a poor one gets nothing and alike ones share (Caruana's ensemble selection).
std::vector<double> ensembleShares(const std::vector<Matrix>& candidates, std::span<const float> actual,
                                   ScaledBounds bounds);

} // namespace fuzzyscope
