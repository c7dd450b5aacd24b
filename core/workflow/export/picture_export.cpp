#include "core/workflow/export/picture_export.h"

#include "core/data/csv.h"
#include "core/exploring/route_finder.h"
#include "core/workflow/export/export_folder.h"
#include "core/workflow/export/image_file.h"
#include "core/workflow/prediction.h"

#include <iomanip>

namespace fuzzyscope {

namespace {

/// `facts` has a row for each picture, under the `headings`.
std::string exportPictures(const ProjectState& project, const SampleSet& pictures, const std::string& stem,
                           const char* table, const char* headings, const Matrix& facts,
                           const std::filesystem::path& folder) {
    const std::vector<VectorField> fields =
        pictures.hasImages() ? std::vector<VectorField>() : project.origin->recipe.fields;
    std::string csv = concat(pictures.hasImages() ? "file," : "number,", headings);
    for (int place = 0; const VectorField& field : fields) {
        ++place;
        csv +=
            ',' + csvCell(field.column.empty() ? concat("value ", place)
                                               : field.column + (field.category.empty() ? "" : '=' + field.category));
    }
    ExportFolder out(folder);
    for (int index = 0; index < pictures.count(); ++index) {
        const std::string name = concat(stem, '-', std::setfill('0'), std::setw(4), index,
                                        suitsPng(pictures.images.shape) ? ".png" : ".npy");
        if (pictures.hasImages())
            writeWorkingCopy(pictures.images, index, out.addFile(name));
        csv += '\n' + (pictures.hasImages() ? name : std::to_string(index));
        for (const float value : facts.row(index))
            csv += ',' + numberText(value, 5);
        for (int place = 0; place < countOf(fields); ++place)
            csv += ',' + numberText(roundedFor(fields[place].original(pictures.vectors(index, place)),
                                               fields[place].scale, 4));
    }
    writeNewFile(out.addFile(table), {bytesOf(csv += '\n')});
    out.keep();
    return concat("Saved ", counted(pictures.count(), stem), " in ", folder.string(), '.');
}

} // namespace

std::string exportFrames(const ProjectState& project, const Plane& plane, const Route& route, int count,
                         const std::filesystem::path& folder) {
    requireModel(project);
    const Atlas atlas(project, plane);
    const Route found = withWayFound(route, *atlas.map);
    Matrix facts(count, 2);
    for (int stop = 0; const Spot spot : found.spots(*atlas.map, count))
        facts.setRow(stop++, std::array{static_cast<float>(spot.x), static_cast<float>(spot.y)});
    return exportPictures(project, travel(atlas, found, count).pictures, "frame", "frames.csv", "x,y", facts, folder);
}

std::string exportGenerated(const ProjectState& project, const std::string& expression, int count, std::uint64_t seed,
                            const std::filesystem::path& folder) {
    requireModel(project);
    const auto [pictures, draws] = generate(Atlas(project), project.labelling->vocabulary, expression, count, seed);
    Matrix facts(count, 3);
    for (int row = 0; row < count; ++row) {
        const Spot spot = spotOf(draws.latents.row(row));
        facts.setRow(row, std::array{draws.truths[row], static_cast<float>(spot.x), static_cast<float>(spot.y)});
    }
    return exportPictures(project, pictures, "sample", "generated.csv", "truth,x,y", facts, folder);
}

} // namespace fuzzyscope
