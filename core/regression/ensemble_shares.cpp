#include "core/regression/ensemble_shares.h"

#include "core/regression/noise.h"

namespace fuzzyscope {

double energyScore(const Matrix& draws, std::span<const float> actual, ScaledBounds bounds) {
    double sum = 0;
    for (int row = 0; row < draws.rows; ++row)
        for (int draw = 0; draw < draws.columns; ++draw)
            sum += quantileLoss(bounds(draws(row, draw)), actual[row],
                                (static_cast<float>(draw) + 0.5F) / static_cast<float>(draws.columns));
    return 2 * sum / static_cast<double>(draws.values.size());
}

std::vector<double> ensembleShares(const std::vector<Matrix>& candidates, std::span<const float> actual,
                                   ScaledBounds bounds) {
    constexpr double nearlyAsGood = 1.015;
    constexpr int furtherPicks = 4;
    std::vector<double> shares(candidates.size());
    Matrix mix(candidates[0].rows, candidates[0].columns);
    float picks = 0;
    const auto mixedWith = [&](std::size_t candidate) {
        Matrix mixed = mix;
        for (std::size_t at = 0; at < mix.values.size(); ++at)
            mixed.values[at] += (candidates[candidate].values[at] - mix.values[at]) / (picks + 1);
        return mixed;
    };
    const auto pick = [&](std::size_t candidate) {
        mix = mixedWith(candidate);
        ++shares[candidate];
        ++picks;
    };
    const auto scoresIfAdded = [&] {
        std::vector<double> scores(candidates.size());
        for (std::size_t candidate = 0; candidate < candidates.size(); ++candidate)
            scores[candidate] = energyScore(mixedWith(candidate), actual, bounds);
        return scores;
    };
    // Small differences are mostly the luck of the rows, so all that come close start with a share.
    const std::vector<double> alone = scoresIfAdded();
    for (std::size_t candidate = 0; candidate < candidates.size(); ++candidate)
        if (alone[candidate] <= nearlyAsGood * std::ranges::min(alone))
            pick(candidate);
    for (int further = 0; further < furtherPicks && candidates.size() > 1; ++further) {
        const std::vector<double> scores = scoresIfAdded();
        pick(std::ranges::min_element(scores) - scores.begin());
    }
    for (double& share : shares)
        share /= picks;
    return shares;
}

} // namespace fuzzyscope
