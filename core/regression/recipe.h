#pragma once

#include "core/learning/dense/dense_network.h"
#include "core/regression/regression_options.h"

namespace fuzzyscope {

/// How one network is built and trained.
struct NetworkRecipe {
    NetworkPlan plan;
    DenseSettings settings;
    double rate = 1e-3;
    /// With it, the rate falls as rate / (1 + decay step). Without, it climbs briefly and then falls to 0.
    std::optional<double> decay;
    /// It sets in gradually, or gates would close on inputs whose use takes a while to find.
    double gatePenalty = 0;
    /// Those of earlier runs, which a decay goes on from.
    double stepsBefore = 0;

    Pace paceAt(std::int64_t step, std::int64_t steps) const;
};

/// The settings of one member.
struct Variant {
    /// The generator, or the DNN.
    NetworkRecipe network;
    NetworkRecipe discriminator;
    /// The weights of the generator's two losses.
    float adversarialWeight = 1;
    float scoreWeight = 0;
};

/// All that a preset decides for a table of some size.
struct FitRecipe {
    /// Each is trained `repeats` times, on as many folds as there are. The validation rows decide their shares.
    std::vector<Variant> variants{1};
    int repeats = 1;
    std::int64_t steps = 1;
    int stepsPerEpoch = 1;
    int batchSize = 100;
    /// The generator's draws for each row of a batch.
    int draws = 1;
    /// How many rows of a batch the discriminator sees.
    int judgedRows = 100;
    /// Whether the model is a running mean of the weights, taken when it validated best, rather than the last weights.
    bool selects = true;
};

Nonlinearity nonlinearityOf(const ModelKind& kind);

/// `rows` is how many a member trains on.
FitRecipe recipeFor(const RegressionOptions& options, int inputs, int rows, double epochsBefore);

} // namespace fuzzyscope
