#pragma once

#include "core/base/table.h"

namespace fuzzyscope {

/// The line through rising points, continued beyond the ends. There must be at least two.
template <typename From, typename To>
double alongKnots(const From& from, const To& to, double value) {
    const auto upper = std::upper_bound(std::begin(from) + 1, std::end(from) - 1, value) - std::begin(from);
    const double share = (value - from[upper - 1]) / (double{from[upper]} - from[upper - 1]);
    return to[upper - 1] + share * (double{to[upper]} - to[upper - 1]);
}

/// A rising map from a column's values to those that a model works with.
struct Scale {
    std::vector<double> from;
    std::vector<double> to;

    double operator()(double value) const { return alongKnots(from, to, value); }
    double inverse(double scaled) const { return alongKnots(to, from, scaled); }
    bool isValid() const;
    bool operator==(const Scale&) const = default;
};

/// The values of a column that scales are fitted to.
class SortedValues {
public:
    /// Missing cells are left out. Of very many rows, an even share is taken.
    SortedValues(const Column& column, std::span<const int> rows);

    const std::vector<double>& sorted() const { return m_sorted; }
    bool isConstant() const { return m_sorted.empty() || m_sorted.front() == m_sorted.back(); }
    double quantile(double share) const {
        return m_sorted[std::lround(share * static_cast<double>(m_sorted.size() - 1))];
    }
    /// The fourth standardised moment: 3 for a normal distribution, and more for heavier tails.
    double kurtosis() const;

    // These need values that are not all the same.
    /// To a mean of 0 and a deviation of 1.
    Scale standard() const;
    /// To 0..1.
    Scale unit() const;
    /// To a normal distribution, by rank.
    Scale ranked() const;
    /// Straight around the median and logarithmic far from it, to a deviation of 1.
    Scale compressed() const;

private:
    std::vector<double> m_sorted;
};

} // namespace fuzzyscope
