#pragma once

#include "core/base/names.h"
#include "core/base/table.h"

#include <array>
#include <optional>

namespace fuzzyscope {

/// How rows are held out from training.
enum class HoldOut { Random, Order, Group };
template <>
struct Names<HoldOut> {
    static constexpr std::array list{"random", "order", "group"};
};

inline constexpr int fewestRows = 30;
inline constexpr int mostFolds = 8;

/// What each row is for. A model is several members: each validates on one fold, and trains on all other rows but
/// the test rows. Its fold also calibrates the intervals.
struct Partition {
    static constexpr std::int8_t test = -1;
    static constexpr std::int8_t neverValidates = -2;
    /// A row without a target.
    static constexpr std::int8_t unused = -3;

    /// For each row, its fold or one of the above.
    std::vector<std::int8_t> uses;

    int folds() const { return uses.empty() ? 0 : std::ranges::max(uses) + 1; }
    std::vector<int> rowsFor(int use) const;
    std::vector<int> trainingRowsBeside(int fold) const;
    /// The rows that any member trains on.
    std::vector<int> trainingRows() const { return trainingRowsBeside(folds() == 1 ? 0 : test); }
    int count(int use) const { return static_cast<int>(std::ranges::count(uses, use)); }

    bool operator==(const Partition&) const = default;
};

struct HoldOutRule {
    HoldOut kind = HoldOut::Random;
    /// For HoldOut::Group. Rows with one value in it stay together.
    int groupColumn = 0;
    /// By default a tenth, but more of a small table and less of a very large one.
    std::optional<double> testShare;
    /// If this is not 0, that many rows at the end are the test rows, and no others are.
    int givenTestRows = 0;
    std::uint64_t seed = 0;
    /// At random, rows that agree in these columns and in the target stay together, or a model would be scored on rows
    /// that it has learnt.
    std::vector<int> inputs;
};

/// Throws if there are too few rows or groups.
Partition partitionRows(const Table& table, int target, const HoldOutRule& rule);

/// At most `most` of `rows`, evenly spread over them.
std::vector<int> thinned(std::span<const int> rows, int most);

} // namespace fuzzyscope
