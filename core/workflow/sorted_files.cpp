#include "core/workflow/sorted_files.h"

#include "core/data/csv.h"
#include "core/data/idx.h"
#include "core/data/input_file.h"
#include "core/data/term_names.h"
#include "core/data/text_file.h"
#include "core/project/project_file.h"
#include <set>

namespace fuzzyscope {
namespace {

bool isProject(const std::filesystem::path& file) {
    constexpr std::string_view sqliteMagic = "SQLite format 3";
    return InputFile(file).readUpTo(sqliteMagic.size()) == sqliteMagic || file.extension() == projectSuffix;
}

bool isText(const std::filesystem::path& file) {
    const std::string extension = nameKey(file.extension().string());
    return extension == ".csv" || extension == ".tsv" || extension == ".txt" || looksLikeText(file);
}

/// A table to predict from may also have the columns id and label, but then it has others too.
bool isLabelFile(const std::filesystem::path& file, bool takesLabels) {
    const std::vector<std::string> columns = csvHeader(file, {"id", "label"});
    const std::set<std::string> known{"id", "label", "value", "group", "scope", "source", "confidence"};
    return !columns.empty() &&
           (takesLabels || std::ranges::all_of(columns, [&](const std::string& name) { return known.contains(name); }));
}

} // namespace

SortedFiles sortFiles(const std::vector<std::filesystem::path>& files, bool takesLabels) {
    SortedFiles sorted;
    for (const std::filesystem::path& file : files) {
        const bool project = isProject(file);
        const std::optional<int> rank = idxRank(file);
        if (project || rank > 2) {
            if (!sorted.project.empty() || !sorted.source.images.empty())
                throw Error("open one project or one file of images at a time");
            (project ? sorted.project : sorted.source.images) = file;
        } else if (!rank && files.size() == 1 && isText(file) && !isLabelFile(file, takesLabels)) {
            sorted.table = file;
        } else if (rank || isText(file)) {
            sorted.moreLabels.push_back(file);
        } else {
            throw Error(file.string(), " is not a project, an IDX file, a table or a CSV file of labels");
        }
    }
    if (sorted.source.images.empty())
        return sorted;
    if (sorted.moreLabels.empty()) {
        sorted.source.labels = labelsBeside(sorted.source.images).value_or("");
    } else {
        sorted.source.labels = sorted.moreLabels.front();
        sorted.moreLabels.erase(sorted.moreLabels.begin());
    }
    return sorted;
}

} // namespace fuzzyscope
