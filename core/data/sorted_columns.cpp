#include "core/data/sorted_columns.h"

#include "core/base/column_looks.h"
#include "core/data/column_matching.h"

#include <set>

namespace fuzzyscope {

namespace {

constexpr int mostCategories = 100;

bool couldBeClasses(const Column& column) {
    return column.isText || std::ranges::none_of(column.values, [](double value) { return value > std::floor(value); });
}

std::optional<int> labelColumnOf(const Table& table, const Reading& reading, const std::vector<int>& inputs) {
    const std::vector<std::string> names = namesOf(table.columns);
    if (!reading.wishes.labelColumn.empty())
        return findColumn(names, reading.wishes.labelColumn, reading.path.string());
    for (const char* name : labelHeadings)
        if (const auto found = std::ranges::find(names, name, columnKey); found != names.end())
            if (const auto place = static_cast<int>(found - names.begin());
                couldBeClasses(table.columns[place]) && std::ranges::count(inputs, place) == 0)
                return place;
    // MNIST as it is passed around without a header: a square of pixels, with the class before or after it.
    const double side = std::sqrt(countOf(names) - 1);
    if (table.hasHeader || side < 8 || side != std::floor(side))
        return std::nullopt;
    const Column& first = table.columns[0];
    const int place = isConstant(first) && !isConstant(table.columns.back()) ? countOf(names) - 1 : 0;
    return couldBeClasses(table.columns[place]) && table.columns[place].extremes().second < mostCategories
               ? std::optional(place)
               : std::nullopt;
}

/// Some tools sort pixel10 before pixel2.
void sortNumberedPixels(const Table& table, std::vector<int>& places) {
    const auto nameAt = [&](int place) -> const std::string& { return table.columns[place].name; };
    const auto isNumberedPixel = [&](int place) {
        return columnKey(nameAt(place)).starts_with("pixel") &&
               nameAt(place).find_first_not_of("0123456789", 6) == std::string::npos;
    };
    if (std::ranges::all_of(places, isNumberedPixel))
        std::ranges::sort(places, {},
                          [&](int place) { return std::pair(nameAt(place).size(), std::string_view(nameAt(place))); });
}

} // namespace

std::vector<int> knownColumnsIn(const Table& table, const Recipe* known) {
    return known != nullptr && table.hasHeader ? placesByName(namesOf(table.columns), columnsOf(known->fields))
                                               : std::vector<int>();
}

SortedColumns sortColumns(const Table& table, const Reading& reading) {
    const auto placesOf = [&](const std::vector<std::string>& wanted) {
        std::set<int> places;
        for (const std::string& name : wanted)
            places.insert(findColumn(namesOf(table.columns), name, reading.path.string()));
        return places;
    };
    const std::set<int> leftOut = placesOf(reading.wishes.leftOut);
    std::set<int> kept = placesOf(reading.wishes.kept);
    // In a few later rows, one of the project's inputs may well look like an identifier or a label.
    const std::vector<int> known = knownColumnsIn(table, reading.hasKnownFields() ? reading.known : nullptr);
    kept.insert(known.begin(), known.end());
    SortedColumns sorted{labelColumnOf(table, reading, known)};
    const auto isOpen = [&](int place) {
        const Column& column = table.columns[place];
        const bool mayBeId = column.isText || (place == 0 && table.rows() > 3) || isNamedLikeAnId(column.name);
        // A second column of labels would give the first away.
        const bool isLabelToo = std::ranges::count(labelHeadings, columnKey(column.name)) > 0 && couldBeClasses(column);
        return place != sorted.label && !isLabelToo && !leftOut.contains(place) &&
               !(mayBeId && looksLikeId(table, place));
    };
    bool hasNumbers = false;
    for (int place = 0; place < countOf(table.columns); ++place)
        hasNumbers = hasNumbers || (!table.columns[place].isText && isOpen(place));
    // Beside numbers, text is more often a batch or a name for the class than something to go by.
    for (int place = 0; place < countOf(table.columns); ++place) {
        const Column& column = table.columns[place];
        const bool suits = !column.isText || (!hasNumbers && countOf(column.levels) <= mostCategories);
        if (place != sorted.label)
            (kept.contains(place) || (suits && isOpen(place)) ? sorted.inputs : sorted.others).push_back(place);
    }
    sortNumberedPixels(table, sorted.inputs);
    return sorted;
}

std::vector<std::string> classesIn(const Column& column) {
    // Among glyphs, a question mark is one.
    const bool areGlyphs = std::ranges::all_of(column.levels, [](const std::string& text) { return text.size() == 1; });
    std::vector<std::string> classes;
    for (const double value : column.values) {
        std::string text = column.text(value);
        classes.push_back(meansNoLabel(text) || (text == "?" && !areGlyphs) ? "" : std::move(text));
    }
    return classes;
}

} // namespace fuzzyscope
