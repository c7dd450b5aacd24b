#pragma once

#include "core/fuzzy/labels.h"

#include <filesystem>
#include <optional>

namespace fuzzyscope {

/// An answer as a file gives it: its term is still a name.
struct LabelRow {
    int sample = 0;
    AnswerKind kind = AnswerKind::Yes;
    std::string label;
    std::string group;
    float value = 1;
};

/// Reads an IDX file with one label for each sample, or a CSV file with the columns id and label, and perhaps value,
/// group, scope and source. One bad row fails the whole file, with its line named.
std::vector<LabelRow> readLabelFile(const std::filesystem::path& path, int sampleCount);

/// A name without spare white space, and with 8.0 as 8. Empty if it holds a control character.
std::optional<std::string> tidyName(const std::string& name);

} // namespace fuzzyscope
