#include "core/data/metadata.h"

#include "core/base/column_looks.h"
#include "core/data/column_evidence.h"
#include "core/data/column_matching.h"
#include "core/data/csv.h"
#include "core/data/id_finder.h"
#include "core/data/levels.h"

#include <set>

namespace fuzzyscope {

namespace {

/// How many samples the column's first texts name. A number only counts as a row's id in a column that is named so.
int samplesNamedBy(const Column& column, IdFinder& finder, const Catalogue& catalogue) {
    constexpr std::size_t mostTried = 2000;
    const bool takesNumbers =
        std::set<std::string>{"id", "row", "index", "sample", "key"}.contains(columnKey(column.name)) ||
        (catalogue.keys && catalogue.keys->name == column.name);
    std::set<int> named;
    for (std::size_t level = 0; level < column.levels.size(); level += column.levels.size() / mostTried + 1) {
        const int sample = finder.find(column.levels[level], column.name);
        if (sample == IdFinder::ambiguous ||
            (sample >= 0 && (takesNumbers || catalogue.isFile(sample) || !isNumberCell(column.levels[level]))))
            named.insert(sample);
    }
    return countOf(named) * static_cast<int>(column.levels.size() / mostTried + 1);
}

bool sameCells(const Table& table, int row, int other) {
    return std::ranges::all_of(table.columns, [&](const Column& column) {
        return column.text(column.values[row]) == column.text(column.values[other]);
    });
}

} // namespace

std::string metadataHeading(const std::string& name) {
    static const std::set<std::string> taken{"id",     "label",      "value",      "group",      "scope",
                                             "source", "confidence", "prediction", "membership", "novelty",
                                             "x",      "y",          "given",      "inferred",   "total"};
    return csvCell(taken.contains(columnKey(name)) ? "metadata:" + name : name);
}

std::string metadataCell(const Column& column, int sample) {
    const std::string text = column.text(column.values[sample]);
    double number = 0;
    const bool isNumber =
        std::from_chars(text.data(), text.data() + text.size(), number).ptr == text.data() + text.size();
    return isNumber && std::isfinite(number) ? text : csvCell(text);
}

std::optional<RowJoin> joinRows(const Table& table, const Catalogue& catalogue, const std::string& fileName) {
    IdFinder finder(catalogue);
    std::vector<int> scores;
    for (const Column& column : table.columns) {
        // A counter may pass for names without their extensions, so whole names come first.
        const bool hasExtension = std::ranges::any_of(column.levels, hasImageExtension);
        const bool isNamedSo = std::ranges::count(idHeadings(), columnKey(column.name), columnKey) > 0;
        scores.push_back(samplesNamedBy(column, finder, catalogue) * (hasExtension ? 8 : 1) * (isNamedSo ? 2 : 1));
    }
    const auto best = std::ranges::max_element(scores);
    if (best == scores.end() || *best == 0)
        return std::nullopt;
    RowJoin join{static_cast<int>(best - scores.begin()), std::vector<int>(catalogue.count(), noRow)};
    const Column& key = table.columns[join.key];
    for (int row = 0; row < table.rows(); ++row) {
        const std::string id = key.text(key.values[row]);
        const int sample = finder.find(id, key.name);
        if (sample == IdFinder::ambiguous)
            throw Error(fileName, ": several images are called '", id, "'; give their paths within the folder");
        if (sample >= 0 && join.rows[sample] != noRow && !sameCells(table, row, join.rows[sample]))
            throw Error(fileName, " has two rows for '", id, "' that differ");
        if (sample >= 0)
            join.rows[sample] = row;
        join.strays += sample == IdFinder::unknown ? 1 : 0;
    }
    return join;
}

bool hasRivalIds(const Catalogue& catalogue) {
    return catalogue.keys && catalogue.keys->name == "id" && isNumberCell(catalogue.keys->levels[0]) &&
           (catalogue.keys->levels[0] != "0" || catalogue.keys->levels.back() != std::to_string(catalogue.count() - 1));
}

Table readMetadata(const std::filesystem::path& file, const Catalogue& catalogue, std::vector<std::string>& notes) {
    const std::string name = file.string();
    // As text, so that the well 007 and a date stay as they were written.
    const auto asWritten = [&](TableLayout& layout) {
        if (countOf(layout.columns) > maxMetadataColumns)
            throw Error(name, " has ", layout.columns.size(), " columns; the limit for metadata is ",
                        maxMetadataColumns);
        for (ColumnLayout& column : layout.columns)
            column.isText = column.isSettled = true;
    };
    Table table =
        readTable(file, {.hints = {.hasHeader = true, .likelyNames = idHeadings()}, .adjust = asWritten}).table;
    dropTrailingColumn(table);
    const std::optional<RowJoin> join = joinRows(table, catalogue, name);
    if (!join && (catalogue.hasFiles() || table.rows() != catalogue.count()))
        throw Error(name, " has no column of the samples' ids, such as '", catalogue.idOf(0), "'",
                    catalogue.hasFiles() ? "" : ", and not a row for each sample either");
    if (!join) {
        notes.push_back(concat("Joined ", someOf(namesOf(table.columns)), " by the order of the rows."));
        return table;
    }
    const std::string key = table.columns[join->key].name;
    if (key == "id" && hasRivalIds(catalogue) && isNumberCell(table.columns[join->key].levels[0]))
        throw Error(
            name,
            ": its column id could be the rows, counted from 0, or the table's own id; rename it to row or to key");
    table.columns.erase(table.columns.begin() + join->key);
    if (table.columns.empty())
        throw Error(name, " has only the ids, and no other column");
    for (Column& column : table.columns) {
        std::vector<double> joined(join->rows.size());
        std::ranges::transform(join->rows, joined.begin(),
                               [&](int row) { return row == noRow ? NAN : column.values[row]; });
        column.values = std::move(joined);
    }
    const auto without = std::ranges::count(join->rows, noRow);
    notes.push_back(concat("Joined ", someOf(namesOf(table.columns)), " by the column '", key, "'",
                           without == 0 ? "" : concat("; it has no row for ", counted(without, "sample")),
                           join->strays == 0 ? "" : concat("; no sample fits ", counted(join->strays, "row")), '.'));
    return table;
}

void mergeMetadata(Table& table, const Table& more, int sampleCount, std::span<const int> samples) {
    for (const Column& added : more.columns) {
        auto own = std::ranges::find(table.columns, columnKey(added.name),
                                     [](const Column& column) { return columnKey(column.name); });
        if (own == table.columns.end())
            own = table.columns.insert(own, {added.name, true});
        own->values.resize(sampleCount, NAN);
        LevelIndex index(*own);
        for (int row = 0; row < countOf(added.values); ++row)
            if (!std::isnan(added.values[row]))
                own->values[samples.empty() ? row : samples[row]] = index.placeOf(added.text(added.values[row]), *own);
        dropUnusedLevels(*own);
    }
    for (Column& column : table.columns)
        column.values.resize(sampleCount, NAN);
}

} // namespace fuzzyscope
