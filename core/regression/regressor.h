#pragma once

#include "core/learning/weights.h"
#include "core/regression/input_coder.h"
#include "core/regression/regression_options.h"
#include "core/regression/target_coder.h"

namespace fuzzyscope {

struct Member {
    /// The fold that it has never trained on.
    int fold = 0;
    /// Its say in the model's draws. The shares add up to 1.
    double share = 1;
    Weights weights;
    /// Empty for a model that has none.
    Weights discriminator;

    bool operator==(const Member&) const = default;
};

/// What the validation rows showed must be done to the draws for their intervals to hold.
struct Calibration {
    /// The errors of the median, less their own median, at the standard noises.
    std::vector<float> residuals;
    /// How much of those is added to the spread of a row's own draws.
    double residualShare = 1;
    /// What multiplies the noise. Above 1, the draws were too narrow.
    double temperature = 1;
    int rows = 0;

    bool operator==(const Calibration&) const = default;
};

/// A whole regression model as plain numbers, which any thread may read.
struct Regressor {
    ModelKind kind;
    InputCoder inputs;
    TargetCoder target;
    std::vector<Member> members;
    Calibration calibration;
    /// The mean absolute error on the validation rows, each predicted by members that never trained on it.
    double validationError = 0;

    bool operator==(const Regressor&) const = default;
};

struct GanPoint {
    double epoch = 0; ///< Counted over all runs of the model.
    /// The adversarial losses. Empty for a model without a discriminator.
    std::optional<double> generator;
    std::optional<double> discriminator;
    /// Mean absolute errors, in the target's units.
    double trainingError = 0;
    double validationError = 0;

    bool operator==(const GanPoint&) const = default;
};

using GanCurve = std::vector<GanPoint>;

} // namespace fuzzyscope
