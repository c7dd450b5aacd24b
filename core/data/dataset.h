#pragma once

#include "core/base/job.h"
#include "core/base/names.h"
#include "core/base/sample_set.h"
#include "core/base/table.h"
#include "core/data/images/image_recipe.h"
#include "core/data/label_file.h"
#include "core/data/table_layout.h"
#include "core/data/vector_recipe.h"

namespace fuzzyscope {

/// How a project's first data became its samples. All later data is treated the same way.
struct Recipe {
    /// Its shape has no values if the project has no images.
    ImageRecipe images{.shape = {0, 0}};
    /// If the images came from an array: the shape that they had there, and the values that became 0 and 255.
    std::optional<ImageShape> arrayShape;
    ValueRange arrayRange;
    /// Empty if the project has no vectors.
    std::vector<VectorField> fields;

    bool hasImages() const { return images.shape.values() > 0; }
    bool isOfTable() const { return !hasImages() && !fields.empty() && !fields[0].column.empty(); }
};

/// What a row of numbers is.
enum class RowKind { Images, Vectors };

template <>
struct Names<RowKind> {
    static constexpr std::array list{"images", "vectors"};
};

/// What the user says of a file or a folder. The rest is worked out.
struct ReadingWishes {
    ImageWishes images;
    bool classesFromFolders = false;
    std::filesystem::path embeddings;
    /// Which array of an .npz file.
    std::string array;
    std::optional<RowKind> rowKind;
    LayoutHints layout;
    // A table's columns, by name or by number from 1.
    std::string labelColumn;
    std::vector<std::string> leftOut;
    std::vector<std::string> kept;
    /// For a preview: only this many of a folder's images are read, though the catalogue and all else are for all.
    std::optional<int> mostFiles;
};

/// What one file or folder holds.
struct Dataset {
    SampleSet samples;
    Recipe recipe;
    /// With one source.
    Catalogue catalogue;
    /// How many files or rows there were to read.
    int listed = 0;
    /// For each file that was read, its place among those. Empty for rows.
    std::vector<int> places;
    /// Those that came with it: from its sub-folders, from a column, or from another array.
    std::vector<LabelRow> labels;
    /// Columns of text, with a row for each sample.
    Table metadata;
    /// The array of an .npz file that holds its test set.
    std::string testArray;
    /// What to tell the user of how it was read.
    std::vector<std::string> notes;
};

/// One file or folder to read.
struct Reading {
    std::filesystem::path path;
    ReadingWishes wishes;
    /// The recipe of the project that it is for, or null for a new one.
    const Recipe* known = nullptr;
    Job job;

    /// Whether the data itself is to give the vectors that the project's model reads.
    bool hasKnownFields() const { return known != nullptr && !known->fields.empty() && wishes.embeddings.empty(); }
};

/// Reads a folder of images, one image, an array or a table. Vectors alone also do for a project of embeddings. Throws
/// if the data is of another kind than a `known` recipe is for.
Dataset readDataset(const Reading& reading);

} // namespace fuzzyscope
