#include "core/data/column_matching.h"
#include "core/data/dataset_readers.h"
#include "core/data/levels.h"
#include "core/data/sorted_columns.h"
#include "core/data/text_file.h"

namespace fuzzyscope {

namespace {

std::vector<VectorField> fieldsFor(Table& table, const std::vector<int>& inputs, const std::string& name) {
    std::vector<VectorField> fields;
    for (const int place : inputs) {
        Column& column = table.columns[place];
        if (column.isText)
            tidyCategories(column);
        else
            fields.push_back({column.name});
        for (const std::string& level : column.levels)
            fields.push_back({column.name, level});
        if (countOf(fields) > maxVectorLength)
            throw Error(name, " would make vectors of more than ", maxVectorLength, " values, which is the limit");
    }
    if (fields.empty())
        throw Error(name, " has no column to go by: each is a label, an identifier or left out");
    return fields;
}

/// For each field, its column in a later table: the one of that name, or if either has no names, the next input.
std::vector<int> columnsFor(const std::vector<VectorField>& fields, const Table& table, const std::vector<int>& inputs,
                            const std::string& name) {
    std::vector<int> ranks;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const bool goesOn =
            index > 0 && !fields[index].category.empty() && fields[index].column == fields[index - 1].column;
        ranks.push_back(index == 0 ? 0 : ranks.back() + (goesOn ? 0 : 1));
    }
    const bool byOrder = fields[0].column.empty() || (!table.hasHeader && ranks.back() + 1 == countOf(inputs));
    if (byOrder && ranks.back() + 1 != countOf(inputs))
        throw Error(name, " has ", counted(countOf(inputs), "column"), " of numbers, but the project's vectors have ",
                    fields.size(), " values");
    const std::vector<std::string> names = namesOf(table.columns);
    std::vector<int> places = placesByName(names, columnsOf(fields));
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (byOrder)
            places[index] = inputs[ranks[index]];
        else if (places[index] == noColumn)
            throw Error(name, " lacks the column '", fields[index].column, "'; it has ", someOf(names));
    }
    return places;
}

Matrix valuesOf(Table& table, const std::vector<VectorField>& fields, const std::vector<int>& places,
                const std::string& name) {
    if (fields.size() * table.rows() * sizeof(float) > maxUnpackedBytes)
        throw Error(name, " would pass the limit of ", maxUnpackedBytes >> 30U, " GiB as vectors");
    std::vector<std::optional<double>> levels;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        Column& column = table.columns[places[index]];
        const std::string& category = fields[index].category;
        if (category.empty() && column.isText)
            throw Error(name, ": the column '", column.name, "' must hold numbers, but has '", column.levels[0], "'");
        if (!category.empty())
            tidyCategories(column, {category});
        levels.push_back(category.empty() ? std::nullopt
                                          : std::optional<double>(std::ranges::find(column.levels, category) -
                                                                  column.levels.begin()));
    }
    constexpr int rowsInCache = 256;
    constexpr double largest = std::numeric_limits<float>::max();
    Matrix values(table.rows(), countOf(fields));
    for (int first = 0; first < values.rows; first += rowsInCache)
        for (int field = 0; field < values.columns; ++field)
            for (int row = first; row < std::min(first + rowsInCache, values.rows); ++row) {
                const double cell = table.columns[places[field]].values[row];
                values(row, field) = static_cast<float>(levels[field] ? (cell == *levels[field] ? 1 : 0)
                                                                      : std::clamp(cell, -largest, largest));
            }
    return values;
}

} // namespace

std::optional<Dataset> readTableDataset(const Reading& reading) {
    if (!looksLikeText(reading.path))
        return std::nullopt;
    const std::string name = reading.path.string();
    const bool hasFields = reading.hasKnownFields();
    TableReading plan{.hints = reading.wishes.layout, .progressed = [&](int) { reading.job.proceed(0); }};
    plan.hints.likelyNames = idHeadings();
    plan.hints.likelyNames.insert(plan.hints.likelyNames.end(), labelHeadings.begin(), labelHeadings.end());
    if (hasFields && !reading.known->fields[0].column.empty())
        plan.hints.likelyNames.push_back(reading.known->fields[0].column);
    TableFile file = readTable(reading.path, plan);
    Table& table = file.table;
    dropTrailingColumn(table);
    const SortedColumns sorted = sortColumns(table, reading);
    // A label or a piece of metadata is kept as it was written, also where most of its column is numbers.
    std::vector<int> asWritten = sorted.others;
    if (sorted.label && table.columns[*sorted.label].strays.count > 0)
        asWritten.push_back(*sorted.label);
    if (std::ranges::any_of(asWritten, [&](int place) { return !table.columns[place].isText; })) {
        plan.adjust = [&](TableLayout& layout) {
            for (const int place : asWritten)
                layout.columns[place].isText = true;
        };
        table = {};
        file = readTable(reading.path, plan);
    }

    Dataset data{.notes = {concat("The table is ", file.understood, '.')}};
    if (sorted.label) {
        const Column& column = table.columns[*sorted.label];
        data.labels = labelsNamed(classesIn(column), name);
        data.notes.push_back(concat("The column '", column.name, "' holds the labels."));
    }
    for (const int place : sorted.others)
        data.metadata.columns.push_back(table.columns[place]);
    if (!sorted.others.empty())
        data.notes.push_back(
            concat("Kept as metadata, which the model does not read: ", someOf(namesOf(data.metadata.columns)), '.'));

    const std::vector<VectorField> fields = hasFields ? reading.known->fields : fieldsFor(table, sorted.inputs, name);
    Matrix values = valuesOf(table, fields, columnsFor(fields, table, sorted.inputs, name), name);
    const bool namesPixels = columnKey(fields[0].column).starts_with("pixel") || fields[0].column == "1x1";
    if (!hasFields && takeImages(data, arrayOver(values, name), reading, namesPixels))
        return data;
    if (const auto missing = std::ranges::count_if(values.values, [](float value) { return std::isnan(value); });
        missing > 0)
        data.notes.push_back(
            concat("The mean of its column stands in for ", counted(missing, "cell"), " without a number."));
    for (const int place : sorted.inputs)
        if (const Column& column = table.columns[place]; column.strays.count > 0)
            data.notes.push_back(concat("That includes text in '", column.name, "', such as '", column.strays.firstText,
                                        "' on line ", column.strays.firstLine, '.'));
    data.recipe.fields = fields;
    takeVectors(data, std::move(values), fields.size() >= 128 ? Units::Unknown : Units::Own, name, reading);
    return data;
}

} // namespace fuzzyscope
