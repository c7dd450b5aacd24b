#pragma once

#include "core/data/samples.h"

namespace fuzzyscope {

/// What a handful of files, opened or dropped together, amount to.
struct SortedFiles {
    std::filesystem::path project;
    /// For a new project, if there are images.
    DataSource source;
    /// For a new regression project.
    std::filesystem::path table;
    /// For whichever project is then open.
    std::vector<std::filesystem::path> moreLabels;
};

/// Tells the files apart by their first bytes. Images without labels take those that lie beside them under MNIST's
/// naming. Throws if a file is of no known kind, or if the files would make more than one project. A text file on its
/// own is a table, unless it has the header of labels: any such header if the open project `takesLabels`.
SortedFiles sortFiles(const std::vector<std::filesystem::path>& files, bool takesLabels = false);

} // namespace fuzzyscope
