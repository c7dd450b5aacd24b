#include "core/data/levels.h"

#include "core/data/number_cell.h"
#include "core/data/term_names.h"

#include <utility>

namespace fuzzyscope {

namespace {

std::string categoryKey(const std::string& text) {
    // Longer digits are an identifier, which a double would round.
    constexpr std::size_t exactLength = 15;
    const std::optional<double> number =
        text.size() <= exactLength ? numberPreferring(text, DecimalMark::Point) : std::nullopt;
    return number && !std::isnan(*number) ? numberText(*number) : nameKey(text);
}

} // namespace

void dropUnusedLevels(Column& column) {
    if (!column.isText)
        return;
    std::vector<std::string> old = std::exchange(column.levels, {});
    std::vector<int> places(old.size(), -1);
    for (double& value : column.values) {
        if (std::isnan(value))
            continue;
        const auto level = static_cast<std::size_t>(value);
        if (places[level] < 0) {
            places[level] = countOf(column.levels);
            column.levels.push_back(std::move(old[level]));
        }
        value = places[level];
    }
}

void tidyCategories(Column& column, const std::vector<std::string>& known) {
    std::unordered_map<std::string, std::string> spellings;
    for (const std::string& text : known)
        spellings.try_emplace(categoryKey(text), text);

    Column tidied;
    LevelIndex index(tidied);
    std::unordered_map<double, double> places;
    for (double& value : column.values) {
        if (std::isnan(value))
            continue;
        const auto [place, isNew] = places.try_emplace(value);
        if (isNew) {
            const std::string text = column.text(value);
            place->second = index.placeOf(spellings.try_emplace(categoryKey(text), text).first->second, tidied);
        }
        value = place->second;
    }
    column.isText = true;
    column.levels = std::move(tidied.levels);
}

Column asText(const Column& column) {
    if (column.isText)
        return column;
    Column texts = column;
    tidyCategories(texts);
    return texts;
}

void appendRows(Table& table, const Table& more) {
    const std::size_t rows = table.rows() + more.rows();
    for (std::size_t place = 0; place < table.columns.size(); ++place) {
        Column& column = table.columns[place];
        const Column& added = more.columns[place];
        LevelIndex index(column);
        for (double value : added.values) {
            if (column.isText && !std::isnan(value))
                value = index.placeOf(added.text(value), column);
            else if (added.isText && !std::isnan(value))
                value = numberPreferring(added.text(value), DecimalMark::Point).value_or(NAN);
            column.values.push_back(value);
        }
        column.values.resize(rows, NAN);
    }
}

} // namespace fuzzyscope
