#include "core/regression/scale.h"

#include "core/base/ranks.h"
#include "core/regression/noise.h"

#include <functional>

namespace fuzzyscope {

namespace {

struct Moments {
    double mean = 0;
    double deviation = 0;
};

Moments momentsOf(const std::vector<double>& sorted) {
    // Measured in ranges, so that squares neither overflow nor vanish.
    const double range = sorted.back() - sorted.front();
    const auto count = static_cast<double>(sorted.size());
    double mean = 0;
    for (const double value : sorted)
        mean += (value - sorted.front()) / range / count;
    double variance = 0;
    for (const double value : sorted)
        variance += std::pow((value - sorted.front()) / range - mean, 2) / count;
    return {sorted.front() + mean * range, std::sqrt(variance) * range};
}

} // namespace

bool Scale::isValid() const {
    const auto rises = [](const std::vector<double>& knots) {
        return std::ranges::adjacent_find(knots, [](double low, double high) { return !(low < high); }) == knots.end();
    };
    return from.size() >= 2 && from.size() == to.size() && rises(from) && rises(to);
}

SortedValues::SortedValues(const Column& column, std::span<const int> rows) {
    constexpr std::size_t plenty = 50'000;
    for (const int row : rows)
        if (!std::isnan(column.values[row]))
            m_sorted.push_back(column.values[row]);
    if (m_sorted.size() > plenty) {
        // The extremes stay, so that a rare value still counts.
        const auto [lowest, highest] = std::ranges::minmax(m_sorted);
        for (std::size_t index = 0; index < plenty; ++index)
            m_sorted[index] = m_sorted[index * m_sorted.size() / plenty];
        m_sorted.resize(plenty);
        m_sorted.insert(m_sorted.end(), {lowest, highest});
    }
    std::ranges::sort(m_sorted);
}

double SortedValues::kurtosis() const {
    const Moments moments = momentsOf(m_sorted);
    double sum = 0;
    for (const double value : m_sorted) {
        const double standardised = (value - moments.mean) / moments.deviation;
        sum += standardised * standardised * standardised * standardised;
    }
    return sum / static_cast<double>(m_sorted.size());
}

Scale SortedValues::standard() const {
    const auto [mean, deviation] = momentsOf(m_sorted);
    return {{m_sorted.front(), m_sorted.back()},
            {(m_sorted.front() - mean) / deviation, (m_sorted.back() - mean) / deviation}};
}

Scale SortedValues::unit() const {
    return {{m_sorted.front(), m_sorted.back()}, {0, 1}};
}

Scale SortedValues::ranked() const {
    constexpr int knotsEachWay = 14;
    Scale scale;
    for (int knot = -knotsEachWay; knot <= knotsEachWay; ++knot) {
        const double value = quantile(std::abs(knot) == knotsEachWay ? (knot > 0 ? 1 : 0) : normalShare(knot / 4.0));
        if (!scale.from.empty() && value == scale.from.back())
            continue;
        // Equal values share their middle rank.
        const auto [first, last] = std::equal_range(m_sorted.begin(), m_sorted.end(), value);
        scale.from.push_back(value);
        scale.to.push_back(normalQuantile(static_cast<double>((first - m_sorted.begin()) + (last - m_sorted.begin())) /
                                          (2 * static_cast<double>(m_sorted.size()))));
    }
    return scale;
}

Scale SortedValues::compressed() const {
    const double median = quantile(0.5);
    std::vector<double> distances;
    for (const double value : m_sorted)
        if (value != median)
            distances.push_back(std::abs(value - median));
    const double straight = 3 * valueAtRank(distances, distances.size() / 2);
    std::vector<double> bent;
    for (const double value : m_sorted)
        bent.push_back(std::asinh((value - median) / straight));
    const auto [mean, deviation] = momentsOf(bent);
    constexpr int knots = 64;
    Scale scale;
    for (int knot = 0; knot <= knots; ++knot) {
        const double at = std::lerp(bent.front(), bent.back(), 1.0 * knot / knots);
        scale.from.push_back(median + straight * std::sinh(at));
        scale.to.push_back((at - mean) / deviation);
    }
    return scale.isValid() ? scale : standard(); // Values that differ only in their last bits leave no room for knots.
}

} // namespace fuzzyscope
