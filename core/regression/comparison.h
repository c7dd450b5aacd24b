#pragma once

#include "core/base/mean_estimate.h"
#include "core/regression/fitting.h"
#include "core/regression/scores.h"

namespace fuzzyscope {

inline constexpr int usualSeeds = 3;
inline constexpr int mostSeeds = 50;

/// One model of a comparison, trained with one seed.
struct Trial {
    Scores test;
    double validationError = 0;
    /// On one core.
    double seconds = 0;

    bool operator==(const Trial&) const = default;
};

struct Contender {
    ModelKind kind;
    std::vector<Trial> trials;
    /// By how much its test MAE is above the winner's, and the half width of that gap's 95% interval. The interval
    /// allows for both the seeds and the luck of the test rows.
    double gap = 0;
    double noise = 0;
    /// The run of the project that holds its first seed's model.
    std::int64_t run = 0;

    MeanAndSpread over(const std::function<double(const Trial&)>& measure) const;
    bool isWithinNoise() const { return std::abs(gap) <= noise; }
    bool operator==(const Contender&) const = default;
};

/// The winner comes first. The order is by the validation rows, so that the test rows give an honest second opinion.
using Comparison = std::vector<Contender>;

/// "winner", "within noise", "worse", or "better on test".
std::string standingOf(const Comparison& comparison, int place);
/// What the comparison shows, in a sentence or two.
std::string verdictOf(const Comparison& comparison);

/// The four injections, the generator alone, the DNN, a linear model and trees, otherwise like `kind`.
std::vector<ModelKind> contendersLike(const ModelKind& kind);

struct ComparisonResult {
    Comparison comparison;
    /// The first seed's run of each contender, in the same order.
    std::vector<FitResult> firstRuns;
};

struct ComparisonHooks {
    /// Both are called on any of the threads. `beforeStep` may block, which pauses the work.
    std::function<void(double fraction)> progressed;
    std::function<void()> beforeStep;
};

/// Trains each kind with `seeds` seeds from `options.seed` on, a whole run to a thread. Nothing if it is stopped.
std::optional<ComparisonResult> compare(const Study& study, const std::vector<ModelKind>& kinds,
                                        const RegressionOptions& options, int seeds, const std::stop_token& stop,
                                        const ComparisonHooks& hooks = {});

/// Sets the gap and the noise of `other`, from the absolute errors of both on each test row, averaged over the seeds.
void measureGap(Contender& other, std::span<const double> otherErrors, const Contender& winner,
                std::span<const double> winnerErrors);

} // namespace fuzzyscope
