#include "core/workflow/export/export_folder.h"

#include "core/base/error.h"

#include <QFile>
#include <QRegularExpression>

namespace fuzzyscope {

ExportFolder::ExportFolder(std::filesystem::path path) : m_path(std::move(path)) {
    std::error_code error;
    if (exists(symlink_status(m_path, error)) && !(is_directory(m_path, error) && is_empty(m_path, error)))
        throw Error(m_path.string(), " is there already, and nothing is overwritten; name a new or an empty folder");
    m_isNew = create_directories(m_path, error);
    if (error)
        throw Error("cannot create ", m_path.string(), ": ", error.message());
}

ExportFolder::~ExportFolder() {
    if (m_isKept)
        return;
    std::error_code ignored;
    for (const std::filesystem::path& entry : m_entries)
        remove_all(entry, ignored);
    if (m_isNew)
        std::filesystem::remove(m_path, ignored);
}

std::filesystem::path ExportFolder::addFolder(const std::string& text) {
    std::filesystem::path folder = m_path / claimName(m_taken, safeName(text));
    if (std::error_code error; !create_directory(folder, error))
        throw Error("cannot create ", folder.string(), ": ", error ? error.message() : "it is there already");
    m_entries.push_back(folder);
    return folder;
}

std::filesystem::path ExportFolder::addFile(const std::string& name) {
    return m_entries.emplace_back(m_path / name);
}

std::string safeName(const std::string& text) {
    static const QRegularExpression unsafe(R"([/\\:*?"<>|\x00-\x1F]|^[. ]|[. ]$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr int mostBytes = 200;
    QString name = QString::fromStdString(text).left(mostBytes);
    while (name.toUtf8().size() > mostBytes || (!name.isEmpty() && name.back().isHighSurrogate()))
        name.chop(1);
    return (name.isEmpty() || name.contains(device) ? "_" : "") + name.replace(unsafe, "_").toStdString();
}

std::string claimName(std::set<std::string>& taken, const std::string& stem, const std::string& extension) {
    std::string name = stem + extension;
    const auto key = [&] {
        return QString::fromStdString(name).normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
    };
    for (int number = 2; !taken.insert(key()).second; ++number)
        name = concat(stem, " (", number, ')', extension);
    return name;
}

void writeNewFile(const std::filesystem::path& file, std::initializer_list<std::span<const std::byte>> parts) {
    QFile out(file);
    const auto writes = [&](std::span<const std::byte> part) {
        return out.write(charsOf(part).data(), std::ssize(part)) == std::ssize(part);
    };
    if (!out.open(QIODevice::NewOnly) || !std::ranges::all_of(parts, writes) || !out.flush())
        throw Error("cannot write ", file.string(), ": ", out.errorString().toStdString());
}

std::string npyHeader(const char* type, const std::vector<int>& shape) {
    constexpr std::size_t lead = 10;
    std::string header = concat("{'descr': '", type, "', 'fortran_order': False, 'shape': (");
    for (const int size : shape)
        header += concat(size, ", ");
    header += "), }";
    header.resize((lead + header.size()) / 64 * 64 + 64 - lead - 1, ' ');
    return concat("\x93NUMPY\1", '\0', static_cast<char>(header.size() + 1), '\0', header, '\n');
}

} // namespace fuzzyscope
