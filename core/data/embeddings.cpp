#include "core/base/column_looks.h"
#include "core/data/arrays/array_contents.h"
#include "core/data/arrays/npz.h"
#include "core/data/column_evidence.h"
#include "core/data/column_matching.h"
#include "core/data/dataset_readers.h"
#include "core/data/levels.h"
#include "core/data/metadata.h"
#include "core/data/sorted_columns.h"
#include "core/data/table_file.h"

namespace fuzzyscope {

namespace {

struct Embeddings {
    Matrix vectors;
    /// Columns that may say which sample each row is for.
    Table names;
    /// Of a table's columns of numbers, if it has a header.
    std::vector<VectorField> fields;
};

Matrix numbersIn(const ArrayFile& array, const Job& job) {
    array.requireSize();
    if (array.sizes.size() < 2 || array.type.isText())
        throw Error(array.name, " holds no vectors: it needs a row of numbers for each image");
    return vectorsIn(array, job);
}

Embeddings embeddingsInTable(const std::filesystem::path& file, const Reading& reading) {
    Table table =
        readTable(file, {.hints = {.likelyNames = idHeadings()}, .progressed = [&](int) { reading.job.proceed(0); }})
            .table;
    dropTrailingColumn(table);
    Embeddings found;
    const std::vector<int> known = knownColumnsIn(table, reading.known);
    std::vector<const Column*> numbers;
    for (const Column& column : table.columns) {
        if (const auto odd = std::ranges::find_if(column.levels, isTextCell);
            odd != column.levels.end() &&
            2 * std::ranges::count_if(column.levels, isNumberCell) > std::ssize(column.levels))
            throw Error(file.string(), ": the column '", column.name, "' must hold numbers, but has '", *odd, "'");
        const bool isFirst = &column == table.columns.data();
        if (column.isText || columnKey(column.name) == "label" ||
            (isFirst && std::ranges::count(known, 0) == 0 && looksLikeId(table, 0)))
            found.names.columns.push_back(asText(column));
        else
            numbers.push_back(&column);
    }
    for (const Column* column : numbers)
        if (const auto gap = std::ranges::find_if(column->values, [](double value) { return std::isnan(value); });
            gap != column->values.end())
            throw Error(file.string(), ": the column '", column->name, "' has no number in row ",
                        gap - column->values.begin(), ", counted from 0");
    if (numbers.empty())
        throw Error(file.string(), " has no columns of numbers");
    // Columns with the project's names are taken in the project's order.
    const auto holdsNumbers = [&](int place) { return place != noColumn && !table.columns[place].isText; };
    if (known.size() == numbers.size() && std::ranges::all_of(known, holdsNumbers))
        std::ranges::transform(known, numbers.begin(), [&](int place) { return &table.columns[place]; });
    for (const Column* column : numbers)
        found.fields.push_back({table.hasHeader ? column->name : ""});
    found.vectors = Matrix(table.rows(), countOf(numbers));
    for (int row = 0; row < found.vectors.rows; ++row)
        for (int column = 0; column < found.vectors.columns; ++column)
            found.vectors(row, column) = static_cast<float>(numbers[column]->values[row]);
    requireFinite(arrayOver(found.vectors, file.string()), 0, found.vectors.values);
    return found;
}

Embeddings embeddingsIn(const std::filesystem::path& file, const Reading& reading) {
    if (const std::optional<ArrayFile> array = openArray(file))
        return {numbersIn(*array, reading.job)};
    if (!Npz::isOne(file))
        return embeddingsInTable(file, reading);
    const Npz npz(file);
    Embeddings found{numbersIn(npz.open(npz.samplesName()), reading.job)};
    for (const std::string& name : npz.names()) {
        // An array of objects is refused here too, since it may be the names, and the order could then be another.
        const ArrayFile array = npz.open(name);
        if (array.sizes.size() != 1 || std::cmp_not_equal(array.sizes[0], found.vectors.rows))
            continue;
        array.requireSize();
        Column column{name, array.type.isText()};
        if (column.isText) {
            column.levels = textsIn(array);
            column.values.resize(column.levels.size());
            std::iota(column.values.begin(), column.values.end(), 0);
        } else if (name == "ids" || name == "id") {
            column.values = allNumbersIn(array);
        }
        found.names.columns.push_back(asText(column));
    }
    return found;
}

} // namespace

void takeEmbeddings(Dataset& data, const Reading& reading) {
    const std::string name = reading.wishes.embeddings.string();
    Embeddings found = embeddingsIn(reading.wishes.embeddings, reading);
    const int count = data.catalogue.count();
    const bool namesFiles =
        data.catalogue.hasFiles() && std::ranges::any_of(found.names.columns, [](const Column& column) {
            return std::ranges::any_of(column.levels, hasImageExtension);
        });
    std::vector<int> rows;
    std::optional<RowJoin> join = joinRows(found.names, data.catalogue, name);
    const bool isJoined = join && (namesFiles || std::ranges::count(join->rows, noRow) == 0);
    if (isJoined) {
        rows = std::move(join->rows);
        if (const auto missing = std::ranges::find(rows, noRow); missing != rows.end())
            throw Error(name, " has no embedding for ",
                        data.catalogue.nameOf(static_cast<int>(missing - rows.begin())));
    } else if (namesFiles) {
        throw Error(name, " names other files than those of ", reading.path.string());
    } else if (found.vectors.rows == data.listed && count < data.listed) {
        rows = data.places;
    } else if (found.vectors.rows != count && !reading.wishes.mostFiles) {
        throw Error(name, " has ", found.vectors.rows, " rows, but there are ", data.listed, " images",
                    count < data.listed ? concat(", of which ", count, " can be read") : "");
    } else if (found.vectors.rows != count) {
        // A preview cannot know yet how many images will be skipped.
        data.notes.push_back(
            concat(name, " has ", found.vectors.rows, " rows, but there are ", data.listed, " images."));
        rows.resize(count);
    }
    if (data.catalogue.hasFiles())
        data.notes.push_back(
            isJoined ? concat("The embeddings are matched by '", found.names.columns[join->key].name, "'.")
                     : "The embeddings name no files, so they are taken to be in the order of the sorted ids.");
    data.recipe.fields = std::move(found.fields);
    takeVectors(data, rows.empty() ? std::move(found.vectors) : found.vectors.rowsAt(rows), Units::Shared, name,
                reading);
}

} // namespace fuzzyscope
