#include "core/data/catalogue.h"

#include <QByteArray>

namespace fuzzyscope {

bool Catalogue::hasFiles() const {
    return std::ranges::any_of(sources, [](const Source& source) { return !source.files.empty(); });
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

std::string readableName(const std::string& bytes) {
    return QByteArrayView(bytes).isValidUtf8() ? bytes
                                               : QByteArray::fromStdString(bytes).toPercentEncoding("/ ").toStdString();
}

} // namespace fuzzyscope
