#pragma once

#include <filesystem>

namespace fuzzyscope {

/// Keeps two processes from training one project, where each save would take the model in use from the other, and from
/// changing its samples under a run. The system lets go of it when a process dies, at whatever moment.
class ProjectLock {
public:
    /// Throws if it is still taken after `patience` seconds.
    explicit ProjectLock(const std::filesystem::path& project, double patience = 0);
    ~ProjectLock();
    ProjectLock(const ProjectLock&) = delete;
    ProjectLock& operator=(const ProjectLock&) = delete;

private:
    std::filesystem::path m_file;
    int m_descriptor = -1;
};

} // namespace fuzzyscope
