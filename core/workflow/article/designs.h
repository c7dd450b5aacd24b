#pragma once

#include "core/base/mean_estimate.h"
#include "core/workflow/article/experiments.h"

namespace fuzzyscope {

/// One experiment: the trials that it needs, and how to read them once they are done.
struct ExperimentDesign {
    std::vector<DigitTrial> trials;
    std::function<Finding(const TrialBook&)> read;
};

ExperimentDesign plainVaeDesign(const ArticleOptions& options);
ExperimentDesign termsDesign(const ArticleOptions& options);
ExperimentDesign routesDesign(const ArticleOptions& options);
ExperimentDesign unlabelledDesign(const ArticleOptions& options);
ExperimentDesign latentSizeDesign(const ArticleOptions& options);

/// The article's recipe, or else that of `fast`, on the options' network.
DigitTrial trialWith(Loss loss, const ArticleOptions& options, TrainRequest request = {});

/// What a gain in points of accuracy says of the article's gain of one point.
std::string judgeGain(const MeanEstimate& gain);

std::string twoDecimals(double value);

} // namespace fuzzyscope
