#include "core/data/column_matching.h"

#include "core/base/error.h"
#include "core/data/levels.h"

#include <QString>
#include <map>
#include <set>

namespace fuzzyscope {

namespace {

/// Programs write house_id where a spreadsheet has House ID.
std::string matchingKey(std::string name) {
    std::ranges::replace(name, '_', ' ');
    return columnKey(name);
}

/// For each known column, its place in the file.
std::vector<int> placesIn(const std::vector<std::string>& names, bool hasHeader, const std::string& fileName,
                          const Table& known, const std::vector<Need>& needs, int target) {
    std::vector<int> places(known.columns.size(), noColumn);
    const std::vector<std::string> knownNames = namesOf(known.columns);
    if (hasHeader && known.hasHeader) {
        places = placesByName(names, knownNames);
        for (std::size_t column = 0; column < places.size(); ++column)
            if (places[column] == noColumn && needs[column] == Need::Required)
                throw Error(fileName, " lacks the column '", knownNames[column], "'; it has ", someOf(names));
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

} // namespace

std::string someOf(const std::vector<std::string>& names) {
    constexpr std::size_t most = 12;
    std::string list;
    for (const std::string& name : std::span(names).first(std::min(names.size(), most)))
        list += (list.empty() ? "" : ", ") + name;
    return names.size() > most ? list + ", …" : list;
}

std::vector<int> placesByName(const std::vector<std::string>& names, const std::vector<std::string>& wanted) {
    std::map<std::string, std::vector<int>> placesOfKey;
    for (int place = 0; place < countOf(names); ++place)
        placesOfKey[matchingKey(names[place])].push_back(place);
    std::map<std::string, std::set<std::string>> wantedOfKey;
    for (const std::string& name : wanted)
        wantedOfKey[matchingKey(name)].insert(name);

    std::vector<int> places(wanted.size());
    std::ranges::transform(wanted, places.begin(), [&](const std::string& name) {
        const std::string key = matchingKey(name);
        const std::vector<int>& alike = placesOfKey[key];
        for (const int place : alike)
            if (names[place] == name || (alike.size() == 1 && wantedOfKey[key].size() == 1))
                return place;
        return noColumn;
    });
    return places;
}

int findColumn(const std::vector<std::string>& names, const std::string& wanted, const std::string& fileName) {
    if (const int named = placesByName(names, {wanted})[0]; named != noColumn)
        return named;
    if (const int number = QString::fromStdString(wanted).toInt(); number >= 1 && number <= countOf(names))
        return number - 1;
    throw Error(fileName, " has no column '", wanted, "'; its ", names.size(), " columns are ", someOf(names));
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

} // namespace fuzzyscope
