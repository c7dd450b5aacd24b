#include "core/regression/scores.h"

namespace fuzzyscope {

Scores scoresOf(std::span<const Forecast> forecasts, const Column& target, std::span<const int> rows) {
    Scores scores;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Forecast& forecast = forecasts[index];
        const double actual = target.values[rows[index]];
        scores.mae += std::abs(forecast.median - actual);
        scores.mse += std::pow(forecast.mean - actual, 2);
        scores.coverage += forecast.holds(actual) ? 1 : 0;
        scores.width += forecast.high - forecast.low;
    }
    for (double* sum : {&scores.mae, &scores.mse, &scores.coverage, &scores.width})
        *sum /= static_cast<double>(rows.size());
    const auto [lowest, highest] = target.extremes();
    scores.nmae = scores.mae / (highest - lowest);
    scores.nmse = scores.mse / (highest - lowest) / (highest - lowest);
    return scores;
}

} // namespace fuzzyscope
