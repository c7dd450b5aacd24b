#pragma once

#include "core/base/error.h"
#include "core/base/table.h"

namespace fuzzyscope {

// What a column is, going by its name and its own values.

inline int missingCount(const Column& column) {
    return static_cast<int>(std::ranges::count_if(column.values, [](double value) { return std::isnan(value); }));
}

inline bool isConstant(const Column& column) {
    const double first = column.values[0];
    return std::ranges::all_of(
        column.values, [&](double value) { return value == first || (std::isnan(value) && std::isnan(first)); });
}

inline bool hasWord(const std::string& name, std::initializer_list<const char*> wanted) {
    std::string words = " ";
    for (std::size_t at = 0; at < name.size(); ++at) {
        const auto letter = static_cast<unsigned char>(name[at]);
        if (at > 0 && std::isupper(letter) && std::islower(static_cast<unsigned char>(name[at - 1])))
            words += ' ';
        words += std::isalpha(letter) ? static_cast<char>(std::tolower(letter)) : ' ';
    }
    words += ' ';
    return std::ranges::any_of(
        wanted, [&](const char* word) { return words.find(concat(' ', word, ' ')) != std::string::npos; });
}

inline bool isNamedLikeAnId(const std::string& name) {
    return hasWord(name, {"id", "key", "index", "idx", "no", "nr", "serial", "code", "unnamed"});
}

inline bool isNamedLikeATime(const std::string& name) {
    return hasWord(
        name, {"t", "time", "step", "period", "second", "minute", "hour", "day", "week", "month", "quarter", "year"});
}

/// Texts that hardly repeat. Or whole numbers that never do, and either count the rows or are named as an id is.
/// pandas and R head their index with nothing.
inline bool looksLikeId(const Table& table, int place) {
    const Column& column = table.columns[place];
    const bool lacksHeading = table.hasHeader && place == 0 && column.name == unnamedColumn(0);
    const int missing = missingCount(column);
    const int present = countOf(column.values) - missing;
    if (column.isText)
        return countOf(column.levels) > 0.9 * present;
    if (missing > 0 || isNamedLikeATime(column.name) ||
        !std::ranges::all_of(column.values, [](double value) { return value == std::floor(value); }))
        return false;
    const auto [lowest, highest] = std::ranges::minmax(column.values);
    if (highest - lowest + 1 < present ||
        (highest - lowest + 1 > present && !isNamedLikeAnId(column.name) && !lacksHeading))
        return false;
    std::vector<double> sorted = column.values;
    std::ranges::sort(sorted);
    return std::ranges::adjacent_find(sorted) == sorted.end();
}

} // namespace fuzzyscope
