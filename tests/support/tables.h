#pragma once

#include "core/regression/regression_options.h"
#include "core/workflow/regression/new_regression.h"
#include "tests/support/fixtures.h"

#include <random>

namespace fuzzyscope::testing {

/// Gives a target from x, which is uniform on 0..1, and from a standard normal noise.
using Law = std::function<double(double x, double noise)>;

/// The columns x, other and y. The target has nothing to do with `other`.
Table tableOf(const Law& law, int rows, unsigned seed = 1);

/// With half of the rows to test on, so that scores are steady.
Study studyOf(const Law& law, int rows = 3000);

/// A short run on one thread.
RegressionOptions quickOptions(ModelKind kind = {}, int epochs = 40);

/// A file as an analyst has it. The price is 10 x size, and 50 more in the south, give or take 2.
QByteArray shopsFile(int rows = 300);
/// Makes a project of that file.
std::filesystem::path writeShops(const Scratch& scratch, const std::string& name = "shops.fuzzyscope");

} // namespace fuzzyscope::testing
