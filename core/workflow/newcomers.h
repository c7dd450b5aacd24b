#pragma once

#include "core/data/dataset.h"

namespace fuzzyscope {

/// Leaves out of `data` the files that a project has already: those with the same path, or with the same id and the
/// same pixels. If other images would share an id with the project's, all of `data` gets its folder's name as a prefix.
void keepNewcomers(Dataset& data, const Catalogue& present, const ImageSet& images);

/// Appends the one source of `more`. A file that is now read, or skipped again, is no longer skipped for the old
/// reason.
void extendCatalogue(Catalogue& catalogue, Catalogue more);

} // namespace fuzzyscope
