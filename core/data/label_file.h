#pragma once

#include "core/data/catalogue.h"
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
    /// Its group holds independent tags, even if it is the first that is named.
    bool isTag = false;
};

/// Reads an IDX or .npy file with a label for each sample, or a CSV file with the columns id and label, and perhaps
/// value, group, scope and source. One bad row fails the whole file, with its line named. Rows for images that could
/// not be read are passed over.
std::vector<LabelRow> readLabelFile(const std::filesystem::path& path, const Catalogue& catalogue);
/// The columns of a file that has the header of labels, with id and label under those names. Otherwise none.
std::vector<std::string> labelHeaderOf(const std::filesystem::path& path);

/// The samples in a CSV file's column id, each once, in ascending order.
std::vector<int> readIdList(const std::filesystem::path& path, const Catalogue& catalogue);

/// Whether it is what R, pandas or a spreadsheet writes for a missing value.
bool meansNoLabel(const std::string& text);
/// A yes for each sample whose class is not empty. `origin` is for messages.
std::vector<LabelRow> labelsNamed(const std::vector<std::string>& classes, const std::string& origin);

/// A name without spare white space, and with 8.0 as 8. Empty if it holds a control character.
std::optional<std::string> tidyName(const std::string& name);

} // namespace fuzzyscope
