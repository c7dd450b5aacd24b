#include "core/data/vector_recipe.h"

#include "core/base/ranks.h"
#include "core/base/shuffle.h"

namespace fuzzyscope {

namespace {

struct Extent {
    double mean = 0;
    double spread = 0;
};

/// The extremes are drawn in first, so that a stray 9999 does not flatten the rest. A column that is seldom anything
/// but 0 has a tiny deviation, so the range counts too.
Extent extentOf(std::vector<float> values) {
    std::erase_if(values, [](float value) { return std::isnan(value); });
    if (values.empty())
        return {};
    const auto ranked = [&](std::ptrdiff_t rank) { return valueAtRank(values, rank); };
    const std::ptrdiff_t outliers = std::ssize(values) / 200;
    std::pair ends(ranked(outliers), ranked(std::ssize(values) - 1 - outliers));
    if (ends.first == ends.second)
        ends = {std::ranges::min(values), std::ranges::max(values)};
    for (float& value : values)
        value = std::clamp(value, ends.first, ends.second);
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const float value : values)
        squares += (value - mean) * (value - mean);
    return {mean, std::max(std::sqrt(squares / count), (double{ends.second} - ends.first) / 8)};
}

bool seemToShareAUnit(std::vector<double> spreads) {
    std::erase(spreads, 0.0);
    std::ranges::sort(spreads);
    return spreads.size() >= 32 && spreads.back() < 30 * spreads[spreads.size() / 2];
}

} // namespace

void fitFields(std::vector<VectorField>& fields, const Matrix& originals, Units units) {
    constexpr int mostFitted = 4000;
    fields.resize(originals.columns);
    std::vector<char> isFlag(originals.columns, 1);
    for (int row = 0; row < originals.rows; ++row)
        for (int column = 0; column < originals.columns; ++column)
            if (const float value = originals(row, column); value != 0 && value != 1 && !std::isnan(value))
                isFlag[column] = 0;

    const std::vector<int> order = shuffledRange(originals.rows, 1);
    const Matrix some = originals.rowsAt(std::span(order).first(std::min(originals.rows, mostFitted)));
    std::vector<double> spreads;
    double meanSquare = 0;
    for (int column = 0; column < some.columns; ++column) {
        std::vector<float> values(some.rows);
        for (int row = 0; row < some.rows; ++row)
            values[row] = some(row, column);
        const Extent extent = extentOf(std::move(values));
        fields[column].offset = extent.mean;
        spreads.push_back(extent.spread);
        meanSquare += extent.spread * extent.spread / some.columns;
    }
    const bool areAllFlags = std::ranges::count(isFlag, 0) == 0;
    const bool share =
        !areAllFlags && (units == Units::Shared || (units == Units::Unknown && seemToShareAUnit(spreads)));
    for (int column = 0; column < some.columns; ++column) {
        const double spread = share ? std::sqrt(meanSquare) : spreads[column];
        fields[column].isFlag = !share && isFlag[column] != 0;
        fields[column].scale = spread > 0 && !fields[column].isFlag ? spread : 1;
    }
}

void applyFields(const std::vector<VectorField>& fields, Matrix& vectors) {
    constexpr double limit = VectorField::limit;
    for (int row = 0; row < vectors.rows; ++row) {
        for (int column = 0; column < vectors.columns; ++column) {
            const VectorField& field = fields[column];
            const double value = std::isnan(vectors(row, column)) ? field.offset : vectors(row, column);
            vectors(row, column) =
                static_cast<float>(field.isFlag ? std::clamp(value, 0.0, 1.0)
                                                : std::clamp((value - field.offset) / field.scale, -limit, limit));
        }
    }
}

std::vector<int> flagsAmong(const std::vector<VectorField>& fields) {
    std::vector<int> flags;
    for (int column = 0; column < countOf(fields); ++column)
        if (fields[column].isFlag)
            flags.push_back(column);
    return flags;
}

std::vector<std::string> columnsOf(const std::vector<VectorField>& fields) {
    std::vector<std::string> names(fields.size());
    std::ranges::transform(fields, names.begin(), &VectorField::column);
    return names;
}

} // namespace fuzzyscope
