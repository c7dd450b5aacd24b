#pragma once

#include "core/data/arrays/array_file.h"
#include "core/data/dataset.h"

namespace fuzzyscope {

/// Gives nothing if the data is not of its kind. readDataset fills in what it leaves of the catalogue.
using DatasetReader = std::optional<Dataset>(const Reading& reading);

// In the order in which they are tried. A reader that registered itself would be dropped from the static library.
#define FUZZYSCOPE_DATASET_READERS readFolderDataset, readArrayDataset, readNpzDataset, readTableDataset
DatasetReader FUZZYSCOPE_DATASET_READERS;

/// Gives `data` the array's rows as images, if they are any, or are wanted as such. `looksSo` is a hint from outside.
bool takeImages(Dataset& data, const ArrayFile& array, const Reading& reading, bool looksSo = false);
/// Gives `data` these vectors, scaled by the known recipe or else by a new one. `name` is their file's.
void takeVectors(Dataset& data, Matrix vectors, Units units, const std::string& name, const Reading& reading);
/// Gives the images of `data` the vectors that `reading` names for them.
void takeEmbeddings(Dataset& data, const Reading& reading);

} // namespace fuzzyscope
