#pragma once

#include "core/workflow/importing.h"

namespace fuzzyscope {

/// What an import would come to, from a part of the files.
struct ImportPreview {
    /// A few, from all over the data.
    SampleSet samples;
    /// For each of those: its id, and its class if it has one.
    std::vector<std::string> ids;
    std::vector<std::string> classes;
    /// The number of samples, their shape, their labels, and how they were read.
    std::vector<std::string> lines;
    /// Whether the data is a folder with sub-folders.
    bool isNested = false;
};

/// Throws what the import would, as far as that can be known.
ImportPreview previewImport(DataSource source, const Recipe* known, const Job& job);

} // namespace fuzzyscope
