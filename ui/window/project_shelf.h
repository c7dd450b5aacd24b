#pragma once

#include <QSettings>
#include <QStringList>

#include <filesystem>

namespace fuzzyscope {

/// What the window remembers from one start to the next.
QSettings windowSettings();

/// The latest first, without those that have since gone.
QStringList recentProjects();
void rememberProject(const std::filesystem::path& path);

/// Where the window keeps a project that it makes, in the user's data folder.
std::filesystem::path shelvedProject(const std::string& name);
/// The same, numbered if that name is taken.
std::filesystem::path vacantShelvedProject(const std::string& name);

} // namespace fuzzyscope
