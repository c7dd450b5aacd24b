#pragma once

#include "core/base/sample_set.h"
#include "core/fuzzy/term_layer.h"
#include "core/learning/options.h"

#include "core/learning/weights.h"
#include <map>

namespace fuzzyscope {

inline constexpr const char* termCentresName = "terms.centre";
inline constexpr const char* termShapesName = "terms.shape";
inline constexpr const char* ruleMixingName = "rules.mixing";
inline constexpr const char* ruleCentresName = "rules.centre";
inline constexpr const char* ruleSharpnessName = "rules.sharpness";

/// How many features the Mamdani head's linear layer makes.
inline int ruleFeaturesOf(const Architecture& architecture) {
    return std::min(architecture.latent, std::max(architecture.termDims, 4));
}

/// The article's loss trains better on the unsquared radius, so its models use that everywhere.
inline Falloff falloffOf(Loss loss) {
    return loss == Loss::Article ? Falloff::Exponential : Falloff::Gaussian;
}

/// A whole model as plain numbers, which any thread may read.
struct Checkpoint {
    ImageShape inputShape;
    Architecture architecture;
    Falloff falloff = Falloff::Gaussian;
    /// The updates that the weights have had over all runs. At 0, weights that are missing have yet to be drawn.
    std::int64_t steps = 0;
    Weights weights;
    bool readsVectors = false;
    /// The values of a vector that are 0 or 1.
    std::vector<int> flags;

    void takeInputOf(const SampleSet& samples);
    /// The notebook's 28.
    double inputSide() const {
        return std::sqrt(readsVectors ? inputShape.channels : inputShape.height * inputShape.width);
    }

    TermLayer terms() const;
    void setTerms(const TermLayer& terms);
    bool isFinite() const;
    bool operator==(const Checkpoint&) const = default;
};

} // namespace fuzzyscope
