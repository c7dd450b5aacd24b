#include "core/data/images/raster.h"
#include "core/workflow/export/export_folder.h"
#include "core/workflow/export/folder_exports.h"
#include "core/workflow/export/label_export.h"
#include "core/workflow/prediction.h"

#include <QBuffer>
#include <QImage>

namespace fuzzyscope {

namespace {

std::vector<int> classesToExport(const ProjectState& project, ClassKind kind, const Job& job) {
    std::vector<int> classes = project.labelling->labels.classOf;
    if (kind == ClassKind::Labels) {
        const std::vector<Guess> guesses = guessesFor(project, job);
        std::ranges::transform(classes, guesses, classes.begin(),
                               [](int given, const Guess& guess) { return given == noTerm ? guess.term : given; });
    } else if (kind == ClassKind::Predictions) {
        requireModel(project);
        if (project.model->settled)
            return project.predictions();
        // The map may be from older weights, or lack samples.
        ProjectState placed = project;
        auto model = std::make_shared<Model>(*project.model);
        const int count = project.samples->count();
        placeSamples(Predictor(model->checkpoint), *project.samples, model->map.positions, [&](int done) {
            job.proceed(1.0 * done / count);
            return true;
        });
        placed.model = model;
        return placed.predictions();
    }
    return classes;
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

bool suitsPng(ImageShape shape) {
    return shape.channels == 1 || shape.channels == 3;
}

void writeWorkingCopy(const ImageSet& images, int sample, const std::filesystem::path& file) {
    const auto [height, width, channels] = images.shape;
    if (!suitsPng(images.shape))
        return writeNewFile(file,
                            {bytesOf(npyHeader("|u1", {height, width, channels})), bytesOf(images.image(sample))});
    QBuffer png;
    QImage(images.image(sample).data(), width, height, qsizetype{width} * channels,
           channels == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888)
        .save(&png, "png");
    writeNewFile(file, {bytesOf(png.data())});
}

void copyOriginal(const std::filesystem::path& original, const std::filesystem::path& file) {
    // A project may come from anyone, and must not get just any file copied.
    if (!startsLikeAnImage(original))
        throw Error("the original ", readableName(original.string()),
                    " is missing; if its folder has moved, locate it first");
    if (std::error_code error; !copy_file(original, file, error))
        throw Error("cannot write ", file.string(), ": ", error.message());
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
    int inferred = 0;
    for (const auto& [term, samples] : members) {
        const std::string own =
            out.addFolder(term == noTerm ? "_unlabelled" : project.labelling->vocabulary.terms[term].name).string() +
            '/';
        const std::vector<std::string> names = fileNamesFor(project, samples);
        for (int index = 0; index < countOf(samples); ++index) {
            copies.emplace_back(samples[index], own + names[index]);
            inferred += term != noTerm && (kind == ClassKind::Predictions ||
                                           project.labelling->labels.classOf[samples[index]] == noTerm)
                            ? 1
                            : 0;
        }
    }
    job.shareReporting(countOf(copies), 50, [&](int first, int count) {
        for (const auto& [sample, file] : std::span(copies).subspan(first, count))
            catalogue.isFile(sample) ? copyOriginal(catalogue.fileOf(sample), file)
                                     : writeWorkingCopy(project.samples->images, sample, file);
    });
    out.keep();
    const std::optional<ImageShape>& arrayShape = project.origin->recipe.arrayShape;
    return concat("Copied ", counted(countOf(copies), "image"), " into ", counted(countOf(members), "folder"), " in ",
                  folder.string(), inferred == 0 ? "." : concat(". The class of ", inferred, " of them is inferred."),
                  arrayShape && *arrayShape != project.samples->images.shape
                      ? " Those from an array have the working size."
                      : "");
}

} // namespace fuzzyscope
