#include "core/data/dataset_readers.h"
#include "core/data/metadata.h"

namespace fuzzyscope {

namespace {

Dataset readWithAnyReader(const Reading& reading) {
    for (const auto read : {FUZZYSCOPE_DATASET_READERS})
        if (std::optional<Dataset> data = read(reading))
            return std::move(*data);
    throw Error(reading.path.string(), " is not a folder, an image, a NumPy or IDX file, or a table");
}

void requireKindOf(const Recipe& known, const SampleSet& samples, const std::string& name) {
    if (!known.fields.empty() && !samples.hasVectors())
        throw Error(name,
                    known.hasImages()
                        ? " holds images, and the project's model reads their embeddings; give those with --embeddings"
                        : " holds images, but the project's samples are vectors");
    if (known.fields.empty() && samples.hasVectors())
        throw Error(name, " comes with vectors, but the project's model reads images");
}

} // namespace

void takeVectors(Dataset& data, Matrix vectors, Units units, const std::string& name, const Reading& reading) {
    std::vector<VectorField>& fields = data.recipe.fields;
    if (reading.known == nullptr || reading.known->fields.empty())
        fitFields(fields, vectors, units);
    else
        fields = reading.known->fields;
    if (vectors.columns != countOf(fields))
        throw Error(name, " has vectors of ", counted(vectors.columns, "value"), ", but the project's have ",
                    fields.size());
    applyFields(fields, vectors);
    int strange = 0;
    for (int row = 0; row < vectors.rows && reading.known != nullptr; ++row)
        strange +=
            std::ranges::any_of(vectors.row(row), [](float value) { return std::abs(value) == VectorField::limit; })
                ? 1
                : 0;
    if (strange > 0)
        data.notes.push_back(concat("In ", counted(strange, "row"), " of ", name,
                                    ", a value is far from all of the project's. Are the units the same?"));
    data.samples.vectors = std::move(vectors);
    data.samples.flags = flagsAmong(fields);
}

Dataset readDataset(const Reading& reading) {
    Reading own = reading;
    own.wishes.images.onlyShown = !reading.wishes.embeddings.empty();
    Dataset data = readWithAnyReader(own);
    if (data.catalogue.sources.empty()) {
        data.listed = data.samples.count();
        data.catalogue.sources = {{.count = data.listed, .path = absolute(reading.path).lexically_normal()}};
        data.catalogue.findKeysIn(data.metadata);
        if (hasRivalIds(data.catalogue))
            data.notes.emplace_back(
                "An id here is a row, counted from 0. To go by the table's own id in a file, call that column key.");
        if (reading.wishes.classesFromFolders)
            throw Error(reading.path.string(), " is not a folder, so it has no sub-folders to take classes from");
    }
    if (!reading.wishes.embeddings.empty()) {
        if (!data.samples.hasImages())
            throw Error(reading.path.string(), " holds vectors already; embeddings go with images");
        takeEmbeddings(data, reading);
    }
    if (reading.known != nullptr)
        requireKindOf(*reading.known, data.samples, reading.path.string());
    data.samples.sameness.sizeMatters = data.recipe.images.padZoom.has_value();
    return data;
}

} // namespace fuzzyscope
