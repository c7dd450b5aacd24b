#include "core/regression/partition.h"

#include "core/base/shuffle.h"
#include "core/regression/copies.h"

#include <map>

namespace fuzzyscope {

namespace {

constexpr int fewestTestRows = 3;
constexpr int fewestBesideTest = 20;
/// More would not make a score or an interval noticeably more certain.
constexpr int plentyHeldOut = 20'000;

using Units = std::vector<std::vector<int>>;

template <typename Keep>
std::vector<int> rowsWhere(const std::vector<std::int8_t>& uses, const Keep& keep) {
    std::vector<int> rows;
    for (int row = 0; row < countOf(uses); ++row)
        if (keep(uses[row]))
            rows.push_back(row);
    return rows;
}

int testCount(int rows, const HoldOutRule& rule) {
    if (rule.givenTestRows > 0)
        return 0;
    if (rule.testShare)
        return std::max(static_cast<int>(std::lround(rows * *rule.testShare)), fewestTestRows);
    return std::clamp(rows / 10, std::min(rows / 5, 200), plentyHeldOut);
}

/// Deals the rows from the last to the first.
void dealRows(Partition& partition, std::span<const int> rows, const HoldOutRule& rule) {
    const int tested = testCount(countOf(rows), rule);
    const int rest = countOf(rows) - tested;
    // By order, a member must not train on rows that come after those that it validates on.
    const bool oneFold = rule.kind == HoldOut::Order || rest > mostFolds * plentyHeldOut;
    const int validating = std::clamp(rest / 6, 12, plentyHeldOut);
    for (int place = 0; place < countOf(rows); ++place) {
        std::int8_t& use = partition.uses[rows[rows.size() - 1 - place]];
        if (place < tested)
            use = Partition::test;
        else if (oneFold)
            use = place - tested < validating ? 0 : Partition::neverValidates;
        else
            use = static_cast<std::int8_t>(place % mostFolds);
    }
}

void dealGroups(Partition& partition, std::span<const int> rows, const Column& column, const HoldOutRule& rule) {
    std::map<double, std::vector<int>> byValue;
    for (const int row : rows)
        byValue[std::isnan(column.values[row]) ? HUGE_VAL : column.values[row]].push_back(row);
    Units groups;
    for (auto& [value, members] : byValue)
        groups.push_back(std::move(members));
    if (groups.size() < 3)
        throw Error("the column '", column.name, "' has only ", groups.size(),
                    " different values; holding rows out by group needs at least 3");
    const int wanted = testCount(countOf(rows), rule);
    int tested = 0;
    int left = countOf(groups);
    std::array<int, mostFolds> sizes{};
    const int smallest = countOf(std::ranges::min(groups, {}, &Units::value_type::size));
    for (const int group : shuffledRange(countOf(groups), rule.seed)) {
        const int size = countOf(groups[group]);
        // A group that would overshoot by far is better spent on training.
        const bool tests =
            tested < wanted && (tested + size <= 2 * wanted || size == smallest) && (left > 2 || tested == 0);
        auto* const fold = std::ranges::min_element(sizes);
        (tests ? tested : *fold) += size;
        left -= tests ? 1 : 0;
        for (const int row : groups[group])
            partition.uses[row] = tests ? Partition::test : static_cast<std::int8_t>(fold - sizes.begin());
    }
}

} // namespace

std::vector<int> Partition::rowsFor(int use) const {
    return rowsWhere(uses, [&](int own) { return own == use; });
}

std::vector<int> Partition::trainingRowsBeside(int fold) const {
    return rowsWhere(uses, [&](int own) { return own != fold && own != test && own != unused; });
}

Partition partitionRows(const Table& table, int target, const HoldOutRule& rule) {
    const Column& targets = table.columns[target];
    Partition partition{std::vector(table.rows(), Partition::unused)};
    std::vector<int> rows;
    for (int row = 0; row < table.rows(); ++row) {
        if (std::isnan(targets.values[row]))
            continue;
        if (row < table.rows() - rule.givenTestRows)
            rows.push_back(row);
        else
            partition.uses[row] = Partition::test;
    }
    if (countOf(rows) < fewestRows)
        throw Error("only ", rows.size(), rows.size() == 1 ? " row has" : " rows have",
                    " a number in the target column '", targets.name, "'; at least ", fewestRows, " are needed");
    if (rule.kind == HoldOut::Group) {
        dealGroups(partition, rows, table.columns[rule.groupColumn], rule);
    } else if (rule.kind == HoldOut::Order) {
        dealRows(partition, rows, rule);
    } else {
        const std::vector<int> originals = originalsOf(table, target, rule.inputs);
        std::vector<int> different = rows;
        std::erase_if(different, [&](int row) { return originals[row] != row; });
        std::vector<int> shuffled = shuffledRange(countOf(different), rule.seed);
        for (int& place : shuffled)
            place = different[place];
        dealRows(partition, shuffled, rule);
        for (const int row : rows)
            partition.uses[row] = partition.uses[originals[row]];
    }
    const int tested = partition.count(Partition::test);
    const int rest = table.rows() - partition.count(Partition::unused) - tested;
    if (tested < fewestTestRows || rest < fewestBesideTest)
        throw Error("that leaves ", tested, " test rows and ", rest, " others with a number in '", targets.name,
                    "'; at least ", fewestTestRows, " and ", fewestBesideTest, " are needed");
    return partition;
}

std::vector<int> thinned(std::span<const int> rows, int most) {
    std::vector<int> chosen(std::min(countOf(rows), most));
    for (std::size_t index = 0; index < chosen.size(); ++index)
        chosen[index] = rows[index * rows.size() / chosen.size()];
    return chosen;
}

} // namespace fuzzyscope
