#include "core/data/table_samples.h"

#include <numbers>
#include <random>

namespace fuzzyscope {

std::optional<Table> sampleTable(std::string_view name) {
    constexpr int rows = 5000;
    const auto* const sample =
        std::ranges::find(tableSamples, name, [](const TableSample& own) { return std::string_view(own.name); });
    if (sample == tableSamples.end())
        return std::nullopt;
    // The standard's distributions may differ between libraries, but its engines may not.
    std::mt19937_64 random(1);
    const auto uniform = [&] { return std::ldexp(static_cast<double>(random() >> 11U) + 0.5, -53); };
    Table table{{{"x"}, {"unrelated"}, {"y"}}};
    for (int row = 0; row < rows; ++row) {
        const double x = 10 * uniform();
        const double unrelated = 10 * uniform();
        const double radius = std::sqrt(-2 * std::log(uniform()));
        const double noise = radius * std::cos(2 * std::numbers::pi * uniform());
        const double branch = uniform() < 0.6 ? 1 : -1;
        const std::array targets{std::sin(x) + 0.2 * noise, 0.5 * x + std::sin(x) + (0.05 + 0.12 * x) * noise,
                                 0.5 * std::sin(x) + 0.25 * x * branch + 0.15 * noise};
        int column = 0;
        for (const double value : {x, unrelated, targets.at(sample - tableSamples.begin())})
            table.columns[column++].values.push_back(roundedFor(value, 1, 5));
    }
    return table;
}

} // namespace fuzzyscope
