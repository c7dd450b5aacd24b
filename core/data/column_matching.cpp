#include "core/data/column_matching.h"

#include "core/base/error.h"
#include "core/data/term_names.h"
#include <QString>
#include <unordered_map>

namespace fuzzyscope {

namespace {

constexpr int noColumn = -1;

int columnNamed(const std::vector<std::string>& names, const std::string& wanted) {
    if (const auto exact = std::ranges::find(names, wanted); exact != names.end())
        return static_cast<int>(exact - names.begin());

    const std::string key = columnKey(wanted);
    return std::ranges::count(names, key, columnKey) == 1
               ? static_cast<int>(std::ranges::find(names, key, columnKey) - names.begin())
               : noColumn;
}

/// For each known column, its place in the file.
std::vector<int> placesIn(const std::vector<std::string>& names, bool hasHeader, const std::string& fileName,
                          const Table& known, const std::vector<Need>& needs, int target) {
    std::vector<int> places(known.columns.size(), noColumn);
    const std::vector<std::string> knownNames = namesOf(known.columns);
    if (hasHeader && known.hasHeader) {
        for (std::size_t column = 0; column < places.size(); ++column) {
            const int place = columnNamed(names, knownNames[column]);
            // With both x and X in the project, neither stands in for the other.
            places[column] = place != noColumn && columnNamed(knownNames, names[place]) == static_cast<int>(column)
                                 ? place
                                 : noColumn;
            if (places[column] == noColumn && needs[column] == Need::Required)
                throw Error(fileName, " lacks the column '", knownNames[column], "'; it has ", someOf(names));
        }
        return places;
    }
    const auto required = std::ranges::count(needs, Need::Required);
    const bool hasAll = names.size() == places.size();
    const bool lacksTarget = names.size() + 1 == places.size() && needs[target] != Need::Required;
    if (!hasAll && !lacksTarget && std::ssize(names) != required)
        throw Error(fileName, " has ", names.size(), " columns, which cannot be matched by name; it needs all ",
                    places.size(), " of the project's, in their order",
                    needs[target] == Need::Required ? "" : ", or all but the target");
    int place = 0;
    for (int column = 0; column < countOf(places); ++column)
        if (hasAll || (lacksTarget ? column != target : needs[column] == Need::Required))
            places[column] = place++;
    return places;
}

Table arranged(Table table, const std::vector<int>& places, const std::string& fileName, const Table& known,
               const std::vector<Need>& needs) {
    Table result{std::vector<Column>(places.size())};
    for (std::size_t index = 0; index < places.size(); ++index) {
        Column& column = result.columns[index];
        if (places[index] != noColumn && needs[index] != Need::Ignored)
            column = std::move(table.columns[places[index]]);
        column.name = known.columns[index].name;
        if (needs[index] != Need::Required)
            continue;
        if (known.columns[index].isText)
            tidyCategories(column, known.columns[index].levels);
        else if (column.strays.count > 0 &&
                 !mostlyNumbers(countOf(column.values) - column.strays.count, column.strays.count))
            throw Error(fileName, ", line ", column.strays.firstLine, ": the column '", column.name,
                        "' must hold numbers, but has '", column.strays.firstText, "'");
    }
    return result;
}

/// A few rows seldom show whether 1,234 has a decimal comma, but the size of the known numbers does.
DecimalMark likelierMark(const std::string& cell, const Column& known) {
    const auto [lowest, highest] = known.extremes();
    const double size = std::max(std::abs(lowest), std::abs(highest));
    const auto oddness = [&](DecimalMark mark) {
        return std::abs(std::log(std::abs(numberIn(cell, mark).value_or(0)) / size));
    };
    return oddness(DecimalMark::Comma) < oddness(DecimalMark::Point) ? DecimalMark::Comma : DecimalMark::Point;
}

std::string categoryKey(const std::string& text) {
    // Longer digits are an identifier, which a double would round.
    constexpr std::size_t exactLength = 15;
    const std::optional<double> number =
        text.size() <= exactLength ? numberPreferring(text, DecimalMark::Point) : std::nullopt;
    return number && !std::isnan(*number) ? numberText(*number) : nameKey(text);
}

} // namespace

std::string someOf(const std::vector<std::string>& names) {
    constexpr std::size_t most = 12;
    std::string list;
    for (const std::string& name : std::span(names).first(std::min(names.size(), most)))
        list += (list.empty() ? "" : ", ") + name;
    return names.size() > most ? list + ", …" : list;
}

int findColumn(const std::vector<std::string>& names, const std::string& wanted, const std::string& fileName) {
    if (const int named = columnNamed(names, wanted); named != noColumn)
        return named;
    if (const int number = QString::fromStdString(wanted).toInt(); number >= 1 && number <= countOf(names))
        return number - 1;
    throw Error(fileName, " has no column '", wanted, "'; its ", names.size(), " columns are ", someOf(names));
}

void tidyCategories(Column& column, const std::vector<std::string>& known) {
    std::unordered_map<std::string, const std::string*> spellings;
    for (const std::string& text : known)
        spellings.try_emplace(categoryKey(text), &text);
    std::unordered_map<double, double> places;
    std::unordered_map<std::string, double> placeOfKey;
    std::vector<std::string> levels;
    for (double& value : column.values) {
        if (std::isnan(value))
            continue;
        const auto [place, isNew] = places.try_emplace(value);
        if (isNew) {
            const std::string key = categoryKey(column.text(value));
            const auto [keyed, isNewKey] = placeOfKey.try_emplace(key, levels.size());
            if (isNewKey)
                levels.push_back(spellings.contains(key) ? *spellings.at(key) : column.text(value));
            place->second = keyed->second;
        }
        value = place->second;
    }
    column.isText = true;
    column.levels = std::move(levels);
}

Table readTableLike(const std::filesystem::path& path, const Table& known, const std::vector<Need>& needs, int target,
                    const std::function<void(int)>& progressed) {
    std::vector<int> places;
    const auto adjust = [&](TableLayout& layout) {
        places = placesIn(namesOf(layout.columns), layout.hasHeader, path.string(), known, needs, target);
        // What is not wanted is read as numbers, which costs least.
        for (ColumnLayout& column : layout.columns) {
            column.isText = false;
            column.isSettled = true;
        }
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (places[index] == noColumn || needs[index] == Need::Ignored)
                continue;
            ColumnLayout& column = layout.columns[places[index]];
            column.isText = needs[index] == Need::AsText || known.columns[index].isText;
            if (!column.isText && !column.doubtful.empty())
                column.mark = likelierMark(column.doubtful, known.columns[index]);
        }
    };
    Table table =
        readTable(path, {{.likelyNames = known.hasHeader ? namesOf(known.columns) : std::vector<std::string>()},
                         adjust,
                         progressed})
            .table;
    return arranged(std::move(table), places, path.string(), known, needs);
}

Table tableLike(Table table, const std::string& name, const Table& known, const std::vector<Need>& needs, int target) {
    const std::vector<int> places = placesIn(namesOf(table.columns), table.hasHeader, name, known, needs, target);
    return arranged(std::move(table), places, name, known, needs);
}

void appendRows(Table& table, const Table& more) {
    const std::size_t rows = table.rows() + more.rows();
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        Column& column = table.columns[index];
        const Column& added = more.columns[index];
        std::unordered_map<std::string, double> places;
        for (const std::string& level : column.levels)
            places.try_emplace(level, places.size());
        for (double value : added.values) {
            if (column.isText && !std::isnan(value)) {
                const auto [place, isNew] = places.try_emplace(added.text(value), column.levels.size());
                if (isNew)
                    column.levels.push_back(place->first);
                value = place->second;
            } else if (added.isText && !std::isnan(value)) {
                value = numberPreferring(added.text(value), DecimalMark::Point).value_or(NAN);
            }
            column.values.push_back(value);
        }
        column.values.resize(rows, NAN);
    }
}

} // namespace fuzzyscope
