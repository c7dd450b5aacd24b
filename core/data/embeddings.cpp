#include "core/base/column_looks.h"
#include "core/data/arrays/array_contents.h"
#include "core/data/arrays/npz.h"
#include "core/data/dataset_readers.h"
#include "core/data/metadata.h"
#include "core/data/table_file.h"

namespace fuzzyscope {

namespace {

struct Embeddings {
    Matrix vectors;
    /// Columns that may say which sample each row is for.
    Table names;
};

Matrix numbersIn(const ArrayFile& array, const Job& job) {
    array.requireSize();
    if (array.sizes.size() < 2 || array.type.isText())
        throw Error(array.name, " holds no vectors: it needs a row of numbers for each image");
    return vectorsIn(array, job);
}

Embeddings embeddingsInTable(const std::filesystem::path& file, const Job& job) {
    Table table = readTable(file, {.progressed = [&](int) { job.proceed(0); }}).table;
    Embeddings found;
    std::vector<const Column*> numbers;
    for (const Column& column : table.columns) {
        const bool isFirst = &column == table.columns.data();
        if (column.isText || columnKey(column.name) == "label" ||
            (isFirst && looksLikeId(column, missingCount(column), table.hasHeader && column.name == "column 1")))
            found.names.columns.push_back(asText(column));
        else
            numbers.push_back(&column);
    }
    if (numbers.empty())
        throw Error(file.string(), " has no columns of numbers");
    found.vectors = Matrix(table.rows(), countOf(numbers));
    for (int row = 0; row < found.vectors.rows; ++row)
        for (int column = 0; column < found.vectors.columns; ++column)
            found.vectors(row, column) = static_cast<float>(numbers[column]->values[row]);
    requireFinite(arrayOver(found.vectors, file.string()), 0, found.vectors.values);
    return found;
}

Embeddings embeddingsIn(const std::filesystem::path& file, const Job& job) {
    if (const std::optional<ArrayFile> array = openArray(file))
        return {numbersIn(*array, job)};
    if (!Npz::isOne(file))
        return embeddingsInTable(file, job);
    const Npz npz(file);
    Embeddings found{numbersIn(npz.open(npz.samplesName()), job)};
    if (npz.filesName().empty())
        return found;
    const ArrayFile names = npz.open(npz.filesName());
    names.requireSize();
    if (!names.type.isText() || names.sizes != std::vector<std::size_t>{static_cast<std::size_t>(found.vectors.rows)})
        return found;
    Column& column = found.names.columns.emplace_back(Column{npz.filesName(), true, {}, textsIn(names)});
    column.values.resize(column.levels.size());
    std::iota(column.values.begin(), column.values.end(), 0);
    return found;
}

} // namespace

void takeEmbeddings(Dataset& data, const Reading& reading) {
    const std::string name = reading.wishes.embeddings.string();
    Embeddings found = embeddingsIn(reading.wishes.embeddings, reading.job);
    const int count = data.catalogue.count();
    const bool namesFiles =
        data.catalogue.hasFiles() && std::ranges::any_of(found.names.columns, [](const Column& column) {
            return std::ranges::any_of(column.levels,
                                       [](const std::string& text) { return text.find('.') != std::string::npos; });
        });
    std::vector<int> rows;
    if (std::optional<RowJoin> join = joinRows(found.names, data.catalogue, name);
        join && (namesFiles || std::ranges::count(join->rows, noRow) == 0)) {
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
    if (data.catalogue.hasFiles() && !namesFiles)
        data.notes.emplace_back("The embeddings are taken to be in the order of the sorted ids.");
    takeVectors(data, rows.empty() ? std::move(found.vectors) : found.vectors.rowsAt(rows), Units::Shared, name,
                reading);
}

} // namespace fuzzyscope
