#include "core/workflow/origin_edits.h"

#include "core/base/ranks.h"
#include "core/data/images/working_copy.h"
#include "core/data/metadata.h"
#include "core/project/project_file.h"
#include "core/workflow/project_lock.h"

namespace fuzzyscope {

namespace {

bool holdsImagesOf(const std::filesystem::path& folder, const Source& source, const ImageRecipe& recipe,
                   const ImageSet& images) {
    const std::vector<int> tried = scatteredAmong(countOf(source.files), 8);
    const auto isSame = [&](int place) {
        return isOriginalOf(folder / source.files[place], recipe, images.image(source.first + place));
    };
    return 2 * std::ranges::count_if(tried, isSame) > countOf(tried);
}

} // namespace

std::string changeOrigin(const ProjectState& project, const OriginEdit& edit) {
    const ProjectLock lock(project.path);
    Database database = openProjectFile(project.path);
    std::string news;
    database.write([&] {
        requireSampleCount(database, project.samples->count());
        Origin origin = readOrigin(database, project.path);
        news = edit(origin, *project.samples);
        writeOrigin(database, project.path, origin);
    });
    return news;
}

OriginEdit joinMetadata(const std::filesystem::path& file) {
    return [file](Origin& origin, const SampleSet& samples) {
        std::vector<std::string> notes;
        mergeMetadata(origin.metadata, readMetadata(file, origin.catalogue, notes), samples.count());
        return notes.back();
    };
}

OriginEdit setOrientationMatters(bool matters) {
    return [matters](Origin& origin, const SampleSet& samples) -> std::string {
        if (samples.hasVectors())
            throw Error("the project's model reads vectors, which have no orientation");
        origin.orientationMatters = matters;
        return matters ? "Orientation matters: no image is turned far, or mirrored."
                       : "Orientation does not matter: turned and mirrored images count as the same.";
    };
}

OriginEdit locateFolder(const std::filesystem::path& folder) {
    return [folder](Origin& origin, const SampleSet& samples) {
        int found = 0;
        for (Source& source : origin.catalogue.sources) {
            if (holdsImagesOf(folder, source, origin.recipe.images, samples.images)) {
                source.path = canonical(folder);
                found += source.count;
            }
        }
        if (found == 0 && !origin.catalogue.hasFiles())
            throw Error("the project's samples did not come from a folder");
        if (found == 0)
            throw Error(folder.string(), " does not hold the project's images, such as ", origin.catalogue.idOf(0));
        return concat("Found the originals of ", counted(found, "sample"), " in ", folder.string(), '.');
    };
}

} // namespace fuzzyscope
