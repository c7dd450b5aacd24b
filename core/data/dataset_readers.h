#pragma once

#include "core/data/arrays/array_file.h"
#include "core/data/dataset.h"

namespace fuzzyscope {

// Each gives nothing if the data is not of its kind. readDataset fills in what a reader leaves of the catalogue.

std::optional<Dataset> readFolderDataset(const Reading& reading);
std::optional<Dataset> readArrayDataset(const Reading& reading);
std::optional<Dataset> readNpzDataset(const Reading& reading);
std::optional<Dataset> readTableDataset(const Reading& reading);

/// Gives `data` the array's rows as images, if they are any, or are wanted as such. `looksSo` is a hint from outside.
bool takeImages(Dataset& data, const ArrayFile& array, const Reading& reading, bool looksSo = false);
/// Gives `data` these vectors, scaled by the known recipe or else by a new one. `name` is their file's.
void takeVectors(Dataset& data, Matrix vectors, Units units, const std::string& name, const Reading& reading);
/// Gives the images of `data` the vectors that `reading` names for them.
void takeEmbeddings(Dataset& data, const Reading& reading);

} // namespace fuzzyscope
