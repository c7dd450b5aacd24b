#include "core/data/catalogue.h"

#include "core/base/column_looks.h"

#include <QByteArray>
#include <set>

namespace fuzzyscope {

bool Catalogue::hasFiles() const {
    return std::ranges::any_of(sources, [](const Source& source) { return !source.files.empty(); });
}

void Catalogue::findKeysIn(const Table& metadata) {
    const auto found = std::ranges::find_if(metadata.columns, [](const Column& column) {
        return column.levels.size() == column.values.size() && missingCount(column) == 0;
    });
    keys = hasFiles() || found == metadata.columns.end() ? std::nullopt : std::optional(*found);
}

const Source& Catalogue::sourceOf(int sample) const {
    return *std::prev(std::ranges::upper_bound(sources, sample, {}, &Source::first));
}

std::string Catalogue::idOf(int sample) const {
    const Source& source = sourceOf(sample);
    return source.files.empty() ? std::to_string(sample)
                                : source.prefix + readableName(source.files[sample - source.first]);
}

std::filesystem::path Catalogue::fileOf(int sample) const {
    const Source& source = sourceOf(sample);
    return source.files.empty() ? std::filesystem::path() : source.path / source.files[sample - source.first];
}

const std::vector<std::string>& idHeadings() {
    static const std::vector<std::string> headings{"id",   "file",     "filename", "file_name", "file name",
                                                   "path", "filepath", "image",    "image_id",  "key",
                                                   "row",  "sample",   "name"};
    return headings;
}

bool hasImageExtension(std::string_view name) {
    // Those that cannot be decoded are here so that they are listed as skipped.
    static const std::set<std::string> extensions{
        "png", "jpg", "jpeg", "jpe", "jfif", "tif", "tiff", "bmp", "webp", "gif", "heic", "heif", "avif", "jxl",
        "jp2", "svg", "psd",  "tga", "pgm",  "ppm", "dng",  "cr2", "nef",  "arw", "dcm",  "czi",  "nd2",  "lif"};
    std::string extension(name.substr(name.rfind('.') + 1));
    std::ranges::transform(extension, extension.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return extension.size() < name.size() && extensions.contains(extension);
}

std::string readableName(const std::string& bytes) {
    return QByteArrayView(bytes).isValidUtf8() ? bytes
                                               : QByteArray::fromStdString(bytes).toPercentEncoding("/ ").toStdString();
}

} // namespace fuzzyscope
