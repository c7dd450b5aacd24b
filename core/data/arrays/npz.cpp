#include "core/data/arrays/npz.h"

#include "core/data/arrays/array_formats.h"
#include "core/data/column_matching.h"
#include "core/data/input_file.h"

#include <QRegularExpression>
#include <zip.h>

namespace fuzzyscope {

namespace {

constexpr std::string_view memberSuffix = ".npy";

std::shared_ptr<zip_t> openZip(const std::filesystem::path& path) {
    int code = 0;
    zip_t* archive = zip_open(path.c_str(), ZIP_RDONLY, &code);
    if (archive == nullptr)
        throw Error(path.string(), " is truncated or damaged: its list of arrays cannot be read");
    return {archive, zip_discard};
}

/// `name` with the word for samples replaced, as in x_train to y_train.
std::string renamed(const std::string& name, const char* old, const char* other) {
    const QRegularExpression pattern(QString("(?<![a-z])(%1)(?![a-z])").arg(old));
    const QString own = QString::fromStdString(name).toLower();
    return own.contains(pattern) ? QString(own).replace(pattern, other).toStdString() : "";
}

} // namespace

bool Npz::isOne(const std::filesystem::path& path) {
    const std::string start = InputFile(path).readUpTo(4);
    return start == "PK\3\4" || start == "PK\5\6";
}

Npz::Npz(std::filesystem::path path) : m_path(std::move(path)) {
    const std::shared_ptr<zip_t> archive = openZip(m_path);
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index)
        if (const char* name = zip_get_name(archive.get(), index, 0);
            name != nullptr && std::string_view(name).ends_with(memberSuffix))
            m_names.emplace_back(name, std::strlen(name) - memberSuffix.size());
    if (m_names.empty())
        throw Error(m_path.string(), " is a zip file without NumPy arrays; unpack it, or save a spreadsheet as CSV");
}

ArrayFile Npz::open(const std::string& name) const {
    if (std::ranges::count(m_names, name) == 0)
        throw Error(m_path.string(), " has no array '", name, "'; it has ", listing());
    const std::string shown = concat(m_path.string(), " (", name, ')');
    const auto openMember = [path = m_path, member = name + std::string(memberSuffix), shown]() -> ReadBytes {
        const std::shared_ptr<zip_t> archive = openZip(path);
        zip_file_t* opened = zip_fopen(archive.get(), member.c_str(), 0);
        if (opened == nullptr)
            throw Error("cannot read ", shown, ": ", zip_strerror(archive.get()));
        const std::shared_ptr<zip_file_t> file(opened, [archive](zip_file_t* own) { zip_fclose(own); });
        return [file, shown](void* destination, std::size_t size) {
            const zip_int64_t count = zip_fread(file.get(), destination, size);
            if (count < 0)
                throw Error(shown, " is damaged: ", zip_file_strerror(file.get()));
            return static_cast<std::size_t>(count);
        };
    };
    if (std::optional<ArrayFile> array = openArrayFrom(openMember, shown))
        return std::move(*array);
    throw Error(shown, " is damaged: it is not an array");
}

std::string Npz::samplesName() const {
    if (std::string known = firstOf({"x_train", "train_images", "train_x", "train_data", "images", "imgs", "x", "data",
                                     "embeddings", "features", "arr_0"});
        !known.empty())
        return known;
    std::vector<std::string> candidates = m_names;
    std::erase_if(candidates, [&](const std::string& name) { return open(name).sizes.size() < 2; });
    if (candidates.size() != 1 && m_names.size() > 1)
        throw Error(m_path.string(), " has the arrays ", listing(), "; say which holds the samples with --array");
    return candidates.empty() ? m_names[0] : candidates[0];
}

std::string Npz::testName(const std::string& samples) const {
    return firstOf({renamed(samples, "train", "test")});
}

std::string Npz::labelsName(const std::string& samples) const {
    const char* const samplesWord = "x|images|imgs|data|embeddings|features";
    std::vector<std::string> wanted;
    for (const char* word : {"y", "labels", "label", "targets", "target", "classes"})
        wanted.push_back(renamed(samples, samplesWord, word));
    if (samples == "arr_0" && m_names.size() == 2 && firstOf({"arr_1"}) == "arr_1" && open("arr_1").rowLength() == 1)
        return "arr_1";
    return firstOf(wanted);
}

std::string Npz::firstOf(const std::vector<std::string>& wanted) const {
    for (const std::string& name : wanted)
        for (const std::string& own : m_names)
            if (!name.empty() && QString::fromStdString(own).toLower().toStdString() == name)
                return own;
    return {};
}

std::string Npz::listing() const {
    return someOf(m_names);
}

} // namespace fuzzyscope
