#include "core/regression/copies.h"

#include <bit>
#include <numeric>
#include <unordered_set>

namespace fuzzyscope {

std::vector<int> originalsOf(const Table& table, int target, std::vector<int> inputs) {
    inputs.push_back(target);
    std::vector<std::pair<std::uint64_t, int>> hashed(table.rows());
    for (const int column : inputs) {
        for (int row = 0; row < countOf(hashed); ++row) {
            const std::uint64_t mixed =
                (hashed[row].first ^ std::bit_cast<std::uint64_t>(table.columns[column].values[row])) *
                0x9E3779B97F4A7C15;
            hashed[row] = {mixed ^ (mixed >> 29U), row};
        }
    }
    std::ranges::sort(hashed);
    std::vector<int> originals(hashed.size());
    std::vector<int> different;
    for (std::size_t at = 0; at < hashed.size(); ++at) {
        if (at == 0 || hashed[at].first != hashed[at - 1].first)
            different.push_back(hashed[at].second);
        originals[hashed[at].second] = different.back();
    }
    // Chance is ruled out by a column that all but tells a few dozen different rows apart.
    constexpr std::size_t looked = 40;
    different.resize(std::min(different.size(), looked));
    const auto tellsApart = [&](int column) {
        std::unordered_set<double> values;
        for (const int row : different)
            if (!std::isnan(table.columns[column].values[row]))
                values.insert(table.columns[column].values[row]);
        return 10 * values.size() >= 9 * looked;
    };
    if (std::ranges::none_of(inputs, tellsApart))
        std::iota(originals.begin(), originals.end(), 0);
    return originals;
}

} // namespace fuzzyscope
