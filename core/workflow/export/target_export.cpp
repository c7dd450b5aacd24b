#include "core/data/csv.h"
#include "core/workflow/export/export_folder.h"
#include "core/workflow/export/folder_exports.h"

namespace fuzzyscope {

std::string exportTargets(const ProjectState& project, const std::filesystem::path& folder) {
    const Labelling& labelling = *project.labelling;
    const Vocabulary& vocabulary = labelling.vocabulary;
    const std::vector<int> terms = vocabulary.termsInUse();
    if (terms.empty())
        throw Error(project.path.string(), " has no terms yet, so there are no targets");
    ExportFolder out(folder);
    for (const auto& [name, all] :
         {std::pair("targets.npy", &labelling.labels.target), {"masks.npy", &labelling.labels.mask}}) {
        Matrix inUse(all->rows, countOf(terms));
        for (int sample = 0; sample < inUse.rows; ++sample)
            std::ranges::transform(terms, inUse.row(sample).begin(),
                                   [own = all->row(sample)](int term) { return own[term]; });
        writeNewFile(out.addFile(name),
                     {bytesOf(npyHeader("<f4", {inUse.rows, inUse.columns})), bytesOf(inUse.values)});
    }
    std::string ids = "id\n";
    for (int sample = 0; sample < project.samples->count(); ++sample)
        ids += csvCell(labelling.catalogue->idOf(sample)) + '\n';
    writeNewFile(out.addFile("ids.csv"), {bytesOf(ids)});
    std::string names = "group,term\n";
    for (const int term : terms)
        names += csvCell(vocabulary.groups[vocabulary.terms[term].group].name) + ',' +
                 csvCell(vocabulary.terms[term].name) + '\n';
    writeNewFile(out.addFile("terms.csv"), {bytesOf(names)});
    out.keep();
    return concat("Saved targets.npy, masks.npy, ids.csv and terms.csv in ", folder.string(), '.');
}

} // namespace fuzzyscope
