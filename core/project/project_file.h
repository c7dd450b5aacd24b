#pragma once

#include "core/project/database.h"

namespace fuzzyscope {

inline constexpr int formatVersion = 4;
inline constexpr const char* projectSuffix = ".fuzzyscope";

enum class ProjectKind { Images, Regression };

/// Opens a project. A file that is not one, or that a newer release wrote, is refused and left as it is.
Database openProjectFile(const std::filesystem::path& path);

/// Reads every page, and refuses the file as damaged unless they hang together.
void requireSoundPages(Database& database);
/// Whether the file starts as a database does. Only SQLite may open one that this process has open, because closing any
/// other handle on it would drop SQLite's locks.
bool isDatabase(const std::filesystem::path& path);
/// Gives a project of images of format 1 the further tables of format 3, empty. Call it within a transaction.
void addSourceTables(Database& database);
/// The same with the tables of format 4, unless it has them. They do not depend on those of format 3.
void addExploringTables(Database& database);

ProjectKind kindOf(Database& database);
ProjectKind kindOfProject(const std::filesystem::path& path);

/// Throws if something is already at `path`.
void requireVacant(const std::filesystem::path& path);

/// Makes the tables and lets `fill` write to them. The file appears at `path` whole or not at all, and replaces
/// nothing.
void createProjectFile(const std::filesystem::path& path, ProjectKind kind, const std::function<void(Database&)>& fill);

} // namespace fuzzyscope
