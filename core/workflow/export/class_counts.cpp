#include "core/workflow/export/class_counts.h"

#include "core/data/column_matching.h"
#include "core/data/csv.h"
#include "core/data/metadata.h"
#include "core/workflow/advice.h"

namespace fuzzyscope {

namespace {

/// Empty for a sample that lies in no sub-folder.
std::string folderOf(const Catalogue& catalogue, int sample) {
    const std::string id = catalogue.idOf(sample);
    return id.substr(0, id.rfind('/') == std::string::npos ? 0 : id.rfind('/'));
}

} // namespace

std::vector<std::string> countableColumns(const Origin& origin) {
    std::vector<std::string> names = namesOf(origin.metadata.columns);
    if (origin.catalogue.hasFiles() && std::ranges::count(names, "folder", columnKey) == 0)
        names.emplace_back("folder");
    return names;
}

void writeClassCounts(const ProjectState& project, const std::vector<std::string>& columns, const Job& job,
                      std::ostream& out) {
    const Origin& origin = *project.origin;
    const std::vector<std::string> names = countableColumns(origin);
    if (names.empty() && !columns.empty())
        throw Error(project.path.string(), " has no metadata to count by; join a table with `add --metadata`");
    std::vector<int> places(columns.size());
    std::ranges::transform(columns, places.begin(),
                           [&](const std::string& name) { return findColumn(names, name, project.path.string()); });

    struct Count {
        int given = 0;
        int inferred = 0;
    };
    const Labels& labels = project.labelling->labels;
    const std::vector<int> classes = spreadClasses(project, job).bestClasses(labels);
    std::map<std::string, std::map<int, Count>> counts;
    for (int sample = 0; sample < countOf(classes); ++sample) {
        std::string cells;
        for (const int place : places) {
            const Column* column = place < countOf(origin.metadata.columns) ? &origin.metadata.columns[place] : nullptr;
            cells +=
                (column == nullptr ? csvCell(folderOf(origin.catalogue, sample)) : metadataCell(*column, sample)) + ',';
        }
        Count& count = counts[cells][classes[sample]];
        ++(labels.classOf[sample] == noTerm ? count.inferred : count.given);
    }
    for (const int place : places)
        out << metadataHeading(names[place]) << ',';
    out << "label,given,inferred,total\n";
    const Vocabulary& vocabulary = project.labelling->vocabulary;
    for (auto& [cells, byClass] : counts) {
        for (const int term : vocabulary.classes()) {
            const auto [given, inferred] = byClass[term];
            out << cells << csvCell(vocabulary.terms[term].name) << ',' << given << ',' << inferred << ','
                << given + inferred << '\n';
        }
        if (byClass.contains(noTerm))
            out << cells << ",0,0," << byClass[noTerm].inferred << '\n';
    }
}

} // namespace fuzzyscope
