#include "core/regression/target_coder.h"

#include "core/base/error.h"

namespace fuzzyscope {

namespace {

/// The step between the values, if they lie on a grid and each comes up several times.
double stepOf(const std::vector<double>& sorted) {
    constexpr std::size_t rowsForEachValue = 5;
    std::vector<double> distinct;
    std::ranges::unique_copy(sorted, std::back_inserter(distinct));
    if (distinct.size() * rowsForEachValue > sorted.size())
        return 0;
    double step = HUGE_VAL;
    for (std::size_t index = 1; index < distinct.size(); ++index)
        step = std::min(step, distinct[index] - distinct[index - 1]);
    const double range = distinct.back() - distinct.front();
    step = range / std::round(range / step);
    const auto isOnGrid = [&](double value) {
        return std::abs(std::remainder(value - distinct.front(), step)) < 1e-3 * step;
    };
    return std::ranges::all_of(distinct, isOnGrid) ? roundedFor(step, step, 10) : 0;
}

} // namespace

TargetCoder TargetCoder::fit(const Column& target, std::span<const int> rows, std::span<const int> validating,
                             bool plain) {
    const SortedValues spread(target, rows);
    if (spread.isConstant())
        throw Error("the target column '", target.name, "' has the same value in all training rows");
    if (plain)
        return {spread.unit()};
    const std::vector<double>& sorted = spread.sorted();
    TargetCoder coder{.scale = spread.kurtosis() < 10 ? spread.standard() : spread.compressed(),
                      .step = stepOf(sorted),
                      .origin = sorted.front()};
    const std::size_t many = std::max<std::size_t>(sorted.size() / 200, 5) - 1;
    if (sorted[many] == sorted.front())
        coder.floor = sorted.front();
    else if (sorted.front() >= 0)
        coder.floor = 0;
    if (sorted[sorted.size() - 1 - many] == sorted.back())
        coder.ceiling = sorted.back();
    for (const int row : validating) {
        if (coder.floor && target.values[row] < *coder.floor)
            coder.floor.reset();
        if (coder.ceiling && target.values[row] > *coder.ceiling)
            coder.ceiling.reset();
    }
    return coder;
}

double TargetCoder::snapped(double value) const {
    return step == 0 ? value : bounded(roundedFor(origin + step * std::round((value - origin) / step), step, 10));
}

} // namespace fuzzyscope
