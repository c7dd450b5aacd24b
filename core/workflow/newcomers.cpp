#include "core/workflow/newcomers.h"

#include <unordered_map>
#include <unordered_set>

namespace fuzzyscope {

namespace {

template <typename Value>
void keepRows(std::vector<Value>& values, std::size_t rowLength, const std::vector<int>& rows) {
    if (values.empty())
        return;
    for (std::size_t place = 0; place < rows.size(); ++place)
        if (std::cmp_not_equal(place, rows[place]))
            std::ranges::move(std::span(values).subspan(rows[place] * rowLength, rowLength),
                              &values[place * rowLength]);
    values.resize(rows.size() * rowLength);
}

void keepOnly(Dataset& data, const std::vector<int>& rows) {
    Source& source = data.catalogue.sources[0];
    std::vector<int> placeOf(source.count, -1);
    for (int place = 0; place < countOf(rows); ++place)
        placeOf[rows[place]] = place;
    for (LabelRow& row : data.labels)
        row.sample = placeOf[row.sample];
    std::erase_if(data.labels, [](const LabelRow& row) { return row.sample < 0; });
    keepRows(data.samples.images.pixels, data.samples.images.shape.values(), rows);
    keepRows(data.samples.vectors.values, data.samples.vectors.columns, rows);
    data.samples.vectors.rows = data.samples.vectors.values.empty() ? 0 : countOf(rows);
    for (Column& column : data.metadata.columns)
        keepRows(column.values, 1, rows);
    keepRows(source.files, 1, rows);
    source.count = countOf(rows);
}

} // namespace

void keepNewcomers(Dataset& data, const Catalogue& present, const ImageSet& images) {
    Source& source = data.catalogue.sources[0];
    if (source.files.empty())
        return;
    std::unordered_map<std::string, int> sampleOf;
    std::unordered_set<std::string> paths;
    for (const Source& earlier : present.sources) {
        std::error_code error;
        const std::string folder = weakly_canonical(earlier.path, error).string() + '/';
        for (int place = 0; place < countOf(earlier.files); ++place) {
            sampleOf.emplace(present.idOf(earlier.first + place), earlier.first + place);
            paths.insert(folder + earlier.files[place]);
        }
        if (equivalent(earlier.path, source.path, error))
            source.prefix = earlier.prefix;
    }
    const std::string folder = weakly_canonical(source.path).string() + '/';
    std::vector<int> newcomers;
    for (int attempt = 1;; ++attempt) {
        newcomers.clear();
        bool clashes = false;
        for (int place = 0; place < source.count; ++place) {
            const auto namesake = sampleOf.find(data.catalogue.idOf(place));
            const bool hasNamesake = namesake != sampleOf.end();
            if (paths.contains(folder + source.files[place]) ||
                (hasNamesake && std::ranges::equal(images.image(namesake->second), data.samples.images.image(place))))
                continue;
            newcomers.push_back(place);
            clashes = clashes || hasNamesake;
        }
        if (!clashes)
            break;
        source.prefix =
            concat(readableName(source.path.filename().string()), attempt == 1 ? "" : concat('-', attempt), '/');
    }
    for (SkippedFile& file : data.catalogue.skipped)
        file.id.insert(0, source.prefix);
    if (!source.prefix.empty())
        data.notes.push_back(
            concat("Their ids begin with ", source.prefix, " because other images have the same names."));
    if (countOf(newcomers) < source.count)
        data.notes.push_back(concat("The project has ", source.count - countOf(newcomers),
                                    " of the images already, and they keep their labels."));
    keepOnly(data, newcomers);
}

void extendCatalogue(Catalogue& catalogue, Catalogue more) {
    std::unordered_set<std::string> fresh;
    for (int place = 0; place < more.count() && !catalogue.skipped.empty(); ++place)
        fresh.insert(more.idOf(place));
    for (const SkippedFile& file : more.skipped)
        fresh.insert(file.id);
    std::erase_if(catalogue.skipped, [&](const SkippedFile& file) { return fresh.contains(file.id); });
    catalogue.skipped.insert(catalogue.skipped.end(), more.skipped.begin(), more.skipped.end());
    if (more.count() == 0)
        return;
    more.sources[0].first = catalogue.count();
    catalogue.sources.push_back(std::move(more.sources[0]));
}

} // namespace fuzzyscope
