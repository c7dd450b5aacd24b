#include "core/data/column_matching.h"
#include "core/data/images/working_copy.h"
#include "core/workflow/advice.h"
#include "core/workflow/export/export_folder.h"
#include "core/workflow/export/folder_exports.h"
#include "core/workflow/export/image_file.h"
#include "core/workflow/prediction.h"
#include "core/workflow/project.h"

namespace fuzzyscope {

namespace {

std::vector<int> classesToExport(const ProjectState& project, ClassKind kind, const Job& job) {
    const Labels& labels = project.labelling->labels;
    if (kind != ClassKind::Predictions)
        return kind == ClassKind::Given ? labels.classOf : spreadClasses(project, job).bestClasses(labels);

    requireModel(project);
    return withAllPlaced(project, job).predictions();
}

/// An export there would be read as more samples the next time.
void requireApartFromOriginals(const Catalogue& catalogue, const std::filesystem::path& folder) {
    for (const Source& source : catalogue.sources) {
        const std::filesystem::path within =
            weakly_canonical(absolute(folder)).lexically_relative(weakly_canonical(source.path));
        if (source.files.size() > 1 && !within.empty() && *within.begin() != "..")
            throw Error(folder.string(), " lies within ", source.path.string(),
                        ", the folder of the originals, which is never changed");
    }
}

/// False if the original has gone, or if another file has taken its place.
bool copyImage(const ProjectState& project, int sample, const std::filesystem::path& file) {
    const ImageSet& images = project.samples->images;
    const std::filesystem::path original = project.origin->catalogue.fileOf(sample);
    if (original.empty())
        writeWorkingCopy(images, sample, file);
    else if (!isOriginalOf(original, project.origin->recipe.images, images.image(sample)))
        return false;
    else if (std::error_code error; !copy_file(original, file, error))
        throw Error("cannot write ", file.string(), ": ", error.message());
    return true;
}

/// A file keeps its name, unless another in its class has that too. Then both get their folders' names before theirs.
std::vector<std::string> fileNamesFor(const ProjectState& project, std::span<const int> samples) {
    const Catalogue& catalogue = project.origin->catalogue;
    std::vector<std::filesystem::path> ids;
    std::map<std::string, int> uses;
    for (const int sample : samples) {
        const char* extension = catalogue.isFile(sample)                  ? ""
                                : suitsPng(project.samples->images.shape) ? ".png"
                                                                          : ".npy";
        ++uses[ids.emplace_back(catalogue.idOf(sample) + extension).filename()];
    }
    std::set<std::string> taken;
    std::vector<std::string> names;
    names.reserve(ids.size());
    for (const std::filesystem::path& id : ids) {
        const std::string extension = id.has_extension() ? '.' + safeName(id.extension().string().substr(1, 10)) : "";
        names.push_back(
            claimName(taken, safeName(uses[id.filename()] > 1 ? id.parent_path() / id.stem() : id.stem()), extension));
    }
    return names;
}

} // namespace

std::string exportImages(const ProjectState& project, const std::filesystem::path& folder, ClassKind kind,
                         const std::optional<std::vector<int>>& selection, const Job& job) {
    if (!project.samples->hasImages())
        throw Error(project.path.string(), " holds vectors, and no images");
    const Catalogue& catalogue = project.origin->catalogue;
    requireApartFromOriginals(catalogue, folder);
    ExportFolder out(folder);
    const std::vector<int> classes = classesToExport(project, kind, job);
    std::map<int, std::vector<int>> members;
    for (int index = 0; index < (selection ? countOf(*selection) : countOf(classes)); ++index) {
        const int sample = selection ? (*selection)[index] : index;
        members[classes[sample]].push_back(sample);
    }
    std::vector<std::pair<int, std::string>> copies;
    for (const auto& [term, samples] : members) {
        const std::string own =
            out.addFolder(term == noTerm ? "_unlabelled" : project.labelling->vocabulary.terms[term].name).string() +
            '/';
        const std::vector<std::string> names = fileNamesFor(project, samples);
        for (int index = 0; index < countOf(samples); ++index)
            copies.emplace_back(samples[index], own + names[index]);
    }
    std::vector<char> isCopied(copies.size());
    job.shareReporting(countOf(copies), 20, [&](int first, int count) {
        for (int index = first; index < first + count; ++index)
            isCopied[index] = static_cast<char>(copyImage(project, copies[index].first, copies[index].second));
    });
    std::vector<std::string> lost;
    int inferred = 0;
    for (int index = 0; index < countOf(copies); ++index) {
        const int sample = copies[index].first;
        if (isCopied[index] == 0)
            lost.push_back(catalogue.idOf(sample));
        else if (classes[sample] != noTerm &&
                 (kind == ClassKind::Predictions || project.labelling->labels.classOf[sample] == noTerm))
            ++inferred;
    }
    if (10 * lost.size() > copies.size())
        throw Error("the originals of ", counted(countOf(lost), "image"), " have gone or changed, such as ", lost[0],
                    "; if their folder has moved, locate it first");
    out.keep();
    const std::optional<ImageShape>& arrayShape = project.origin->recipe.arrayShape;
    return concat(
        "Copied ", counted(countOf(copies) - countOf(lost), "image"), " into ", counted(countOf(members), "folder"),
        " in ", folder.string(), inferred == 0 ? "." : concat(". The class of ", inferred, " of them is inferred."),
        lost.empty() ? ""
                     : concat(" Left out ", counted(countOf(lost), "original"),
                              " that had gone or changed: ", someOf(lost), '.'),
        arrayShape && *arrayShape != project.samples->images.shape ? " Those from an array have the working size."
                                                                   : "");
}

} // namespace fuzzyscope
