#pragma once

#include "core/data/dataset.h"

namespace fuzzyscope {

/// Leaves out of the samples and the catalogue of `data` what a project has already, and returns the project's number
/// for each of its rows as they were. If other images would share an id with the project's, those that are left get
/// their folder's name as a prefix.
std::vector<int> keepNewcomers(Dataset& data, const Catalogue& present, const SampleSet& samples);

/// Appends the one source of `more`. A file that is now read, or skipped again, is no longer skipped for the old
/// reason.
void extendCatalogue(Catalogue& catalogue, Catalogue more);

} // namespace fuzzyscope
