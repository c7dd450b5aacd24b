#include "core/workflow/sorted_files.h"

#include "core/data/arrays/npz.h"
#include "core/data/term_names.h"
#include "core/data/text_file.h"
#include "core/project/project_file.h"

#include <set>

namespace fuzzyscope {

namespace {

/// In the order in which they claim to be the samples.
enum class FileKind { Project, Images, Vectors, Table, Labels };

/// A table to predict from may also have the columns id and label, but then it has others too.
bool isLabelFile(const std::filesystem::path& file, bool takesLabels) {
    const std::vector<std::string> columns = labelHeaderOf(file);
    const std::set<std::string> known{"id", "label", "value", "group", "scope", "source", "confidence"};
    return !columns.empty() &&
           (takesLabels || std::ranges::all_of(columns, [&](const std::string& name) { return known.contains(name); }));
}

/// Pixels and embeddings have more columns than a table that people fit.
bool isWide(const std::filesystem::path& file) {
    const std::string head = TextFile(file).nextBlock();
    const auto separators =
        std::ranges::count_if(head, [](char letter) { return letter == ',' || letter == ';' || letter == '\t'; });
    return separators > 250 * std::ranges::count(head, '\n');
}

FileKind kindOfFile(const std::filesystem::path& file, bool takesLabels) {
    if (is_directory(file))
        return FileKind::Images;
    if (file.extension() == projectSuffix || isDatabase(file))
        return FileKind::Project;
    if (const std::optional<ArrayFile> array = openArray(file))
        return array->sizes.size() > 2  ? FileKind::Images
               : array->rowLength() > 1 ? FileKind::Vectors
                                        : FileKind::Labels;
    if (startsLikeAnImage(file))
        return FileKind::Images;
    if (Npz::isOne(file))
        return FileKind::Vectors;
    const std::string extension = nameKey(file.extension().string());
    if (extension != ".csv" && extension != ".tsv" && extension != ".txt" && !looksLikeText(file))
        throw Error(file.string(), " is not a project, an image, a NumPy or IDX file, a table or a CSV file of labels");
    return isLabelFile(file, takesLabels) ? FileKind::Labels : isWide(file) ? FileKind::Vectors : FileKind::Table;
}

} // namespace

SortedFiles sortFiles(const std::vector<std::filesystem::path>& files, bool takesLabels) {
    std::multimap<FileKind, std::filesystem::path> kinds;
    for (const std::filesystem::path& file : files)
        kinds.emplace(kindOfFile(file, takesLabels || files.size() > 1), file);
    SortedFiles sorted;
    DataSource& source = sorted.source;
    for (const auto& [kind, file] : kinds) {
        const bool isFirst = sorted.project.empty() && source.data.empty();
        if (kind == FileKind::Labels && !source.data.empty() && source.labels.empty())
            source.labels = file;
        else if (kind == FileKind::Labels)
            sorted.moreLabels.push_back(file);
        else if (isFirst)
            (kind == FileKind::Project                      ? sorted.project
             : kind == FileKind::Table && files.size() == 1 ? sorted.table
                                                            : source.data) = file;
        else if (kind == FileKind::Vectors && !source.data.empty() && source.wishes.embeddings.empty())
            source.wishes.embeddings = file;
        else if (kind == FileKind::Table && !source.data.empty() && source.metadata.empty())
            source.metadata = file;
        else
            throw Error("open one project, one folder or one file of images at a time");
    }
    if (!source.data.empty() && source.labels.empty())
        source.labels = labelsBeside(source.data).value_or("");
    return sorted;
}

} // namespace fuzzyscope
