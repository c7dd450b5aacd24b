#include "ui/window/project_shelf.h"

#include "core/base/error.h"
#include "core/project/project_file.h"

#include <QDir>
#include <QStandardPaths>

namespace fuzzyscope {
namespace {

constexpr const char* settingsName = "fuzzyscope";
constexpr const char* recentKey = "recentProjects";

} // namespace

QSettings windowSettings() {
    return QSettings(settingsName, settingsName);
}

QStringList recentProjects() {
    QStringList paths = windowSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFile::exists(path); });
    return paths;
}

void rememberProject(const std::filesystem::path& path) {
    constexpr int mostRemembered = 8;
    QStringList paths = recentProjects();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    windowSettings().setValue(recentKey, paths.mid(0, mostRemembered));
}

std::filesystem::path shelvedProject(const std::string& name) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + '/' + settingsName);
    folder.mkpath("."); // If this fails, creating the project says why.
    return folder.filesystemPath() / (name + projectSuffix);
}

std::filesystem::path vacantShelvedProject(const std::string& name) {
    std::filesystem::path path = shelvedProject(name);
    std::error_code error; // Creating the project says why.
    for (int number = 2; exists(path, error); ++number)
        path = shelvedProject(concat(name, '-', number));
    return path;
}

} // namespace fuzzyscope
