#pragma once

#include "core/data/data_source.h"

namespace fuzzyscope {

/// What a handful of files, opened or dropped together, amount to.
struct SortedFiles {
    std::filesystem::path project;
    /// For a new project, if there are samples.
    DataSource source;
    /// For a new regression project.
    std::filesystem::path table;
    /// For whichever project is then open.
    std::vector<std::filesystem::path> moreLabels;
};

/// Tells the files apart by their first bytes. Beside images, vectors are their embeddings and a table is metadata.
/// Images without labels take those that lie beside them under MNIST's naming. Throws if a file is of no known kind, or
/// if the files would make more than one project. A narrow table on its own is for a regression, unless it has the
/// header of labels: any such header if the open project `takesLabels`.
SortedFiles sortFiles(const std::vector<std::filesystem::path>& files, bool takesLabels = false);

} // namespace fuzzyscope
