#include "core/exploring/generation.h"

#include "core/base/error.h"
#include "core/base/ranks.h"
#include "core/fuzzy/route.h"

#include <random>

namespace fuzzyscope {

namespace {

/// The indices of `count` draws without replacement, each in proportion to a power of its truth, by Gumbel's trick.
std::vector<int> drawnByTruth(const std::vector<float>& truths, int count, std::mt19937_64& random) {
    // High enough for the few places where a rare combination holds to outweigh the many where it nearly does not.
    constexpr float insistence = 6;
    std::extreme_value_distribution<float> luck;
    std::vector<int> drawn;
    for (const auto& [key, index] : lowestOf(countOf(truths), count, [&](int own) {
             return -insistence * std::log(truths[own] + 1e-35F) - luck(random);
         }))
        drawn.push_back(index);
    return drawn;
}

} // namespace

Draws drawLatents(const Expression& expression, const TermReader& terms, const LatentMap& map, int count,
                  std::uint64_t seed) {
    std::vector<int> parents = scatteredAmong(map.positions.rows, 30'000);
    std::erase_if(parents, [&](int sample) { return !map.isPlaced(sample); });
    if (parents.empty())
        throw Error("the map has no samples yet");

    // Each candidate is a sample that has been nudged on the map, and has had part of its style drawn afresh.
    constexpr float nudge = 0.06F;
    constexpr float freshStyle = 0.35F;
    std::mt19937_64 random(seed);
    std::normal_distribution<float> noise;
    Matrix candidates(std::max({countOf(parents), 10'000, 10 * count}), map.positions.columns);
    for (int row = 0; row < candidates.rows; ++row)
        for (int axis = 0; axis < candidates.columns; ++axis)
            candidates(row, axis) = map.positions(parents[row % parents.size()], axis) +
                                    noise(random) * (axis < firstStyleAxis(map) ? nudge : freshStyle);

    const std::vector<float> truths = expression.truthsAt(terms, candidates);
    std::vector<int> drawn = drawnByTruth(truths, count, random);
    std::ranges::stable_sort(drawn, std::greater{}, [&](int row) { return truths[row]; });
    Draws draws{candidates.rowsAt(drawn)};
    for (const int row : drawn)
        draws.truths.push_back(truths[row]);
    return draws;
}

} // namespace fuzzyscope
