#include "core/data/arrays/array_contents.h"
#include "core/data/arrays/array_images.h"
#include "core/data/arrays/npz.h"
#include "core/data/column_matching.h"
#include "core/data/dataset_readers.h"

namespace fuzzyscope {

namespace {

/// Empty if the rows are vectors.
std::optional<PictureLayout> layoutFor(const ArrayFile& array, const Reading& reading, bool looksSo) {
    const Recipe* known = reading.known;
    std::optional<RowKind> kind = reading.wishes.rowKind;
    if (known != nullptr && known->fields.empty())
        kind = RowKind::Images;
    else if (known != nullptr && reading.hasKnownFields() && array.rowLength() == known->fields.size())
        kind = RowKind::Vectors;
    // Networks leave their features as (samples, 512, 1, 1).
    const bool isFlat =
        array.sizes.size() == 2 || (array.isNumpy && array.rowLength() > 1 &&
                                    std::ranges::count(std::span(array.sizes).subspan(1), array.rowLength()) == 1);
    if (kind == RowKind::Vectors)
        return std::nullopt;
    if (!isFlat)
        return layoutOfAxes(array);
    if (known != nullptr && known->arrayShape && known->arrayShape->channels == 1 &&
        std::cmp_equal(known->arrayShape->values(), array.rowLength()))
        return PictureLayout{*known->arrayShape};
    const std::optional<PictureLayout> layout = layoutOfRows(headOf(array), kind || looksSo);
    if (!layout && kind)
        throw Error(array.name, " has rows of ",
                    counted(std::ssize(array.sizes) > 1 ? static_cast<std::int64_t>(array.rowLength()) : 1, "value"),
                    ", which make no square image");
    return layout;
}

Dataset datasetOf(const ArrayFile& array, const Reading& reading) {
    array.requireSize();
    if (array.sizes.size() == 1 || array.type.isText())
        throw Error(array.name, " holds labels, not images or vectors");
    Dataset data;
    if (!takeImages(data, array, reading))
        takeVectors(data, vectorsIn(array, reading.job), Units::Unknown, array.name, reading);
    return data;
}

} // namespace

bool takeImages(Dataset& data, const ArrayFile& array, const Reading& reading, bool looksSo) {
    const std::optional<PictureLayout> layout = layoutFor(array, reading, looksSo);
    if (!layout)
        return false;
    const ImageShape shape = layout->shape;
    const bool isKnown = reading.known != nullptr && reading.known->hasImages();
    data.recipe = isKnown ? *reading.known
                          : Recipe{chooseRecipe({{shape, shape.channels != 1 && shape.channels != 3}}, array.rows(),
                                                reading.wishes.images),
                                   shape};
    if (const ImageShape wanted = data.recipe.arrayShape.value_or(shape);
        shape != wanted && shape != data.recipe.images.shape)
        throw Error(array.name, " has ", shape.text(), " images, but the project's are ", wanted.text());
    data.samples.images = imagesIn(array, *layout, data.recipe.images,
                                   isKnown ? std::optional(data.recipe.arrayRange) : std::nullopt, reading.job);
    if (!isKnown)
        data.recipe.arrayRange = data.samples.images.range;
    if (array.sizes.size() == 2 && !isKnown)
        data.notes.push_back(concat("Each row is read as an image of ", shape.text(), '.'));
    if (shape != data.recipe.images.shape)
        data.notes.push_back(
            concat("The images of ", shape.text(), " are kept at ", data.recipe.images.shape.text(), '.'));
    return true;
}

std::optional<Dataset> readArrayDataset(const Reading& reading) {
    const std::optional<ArrayFile> array = openArray(reading.path);
    return array ? std::optional(datasetOf(*array, reading)) : std::nullopt;
}

std::optional<Dataset> readNpzDataset(const Reading& reading) {
    if (!Npz::isOne(reading.path))
        return std::nullopt;
    const Npz npz(reading.path);
    const std::string samples = reading.wishes.array.empty() ? npz.samplesName() : reading.wishes.array;
    Dataset data = datasetOf(npz.open(samples), reading);
    const std::string labels = npz.labelsName(samples);
    if (!labels.empty())
        data.labels = labelsIn(npz.open(labels), data.samples.count());
    data.testArray = npz.testName(samples);
    std::vector<std::string> unused = npz.names();
    for (const std::string& used : {samples, labels, data.testArray, npz.labelsName(data.testArray)})
        std::erase(unused, used);
    if (npz.names().size() > 1)
        data.notes.push_back(concat("The samples are the array ", samples, labels.empty() ? "" : ", with " + labels,
                                    unused.empty() ? "" : ". Not used: " + someOf(unused), '.'));
    return data;
}

} // namespace fuzzyscope
