#pragma once

#include "core/base/bytes.h"

#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace fuzzyscope {

/// A folder that is new or empty, so that an export replaces nothing and mixes with nothing. Unless keep() is called,
/// all that was put into it goes again.
class ExportFolder {
public:
    explicit ExportFolder(std::filesystem::path path);
    ~ExportFolder();
    ExportFolder(const ExportFolder&) = delete;
    ExportFolder& operator=(const ExportFolder&) = delete;

    /// Makes a sub-folder that is named as nearly after any text as is safe, and that no other text has.
    std::filesystem::path addFolder(const std::string& text);
    /// The same for a file that is about to be written.
    std::filesystem::path addFile(const std::string& name);
    void keep() { m_isKept = true; }

private:
    std::filesystem::path m_path;
    bool m_isNew = false;
    bool m_isKept = false;
    std::vector<std::filesystem::path> m_entries;
    std::set<std::string> m_taken;
};

/// One part of a path on any system: no separators, not hidden, not too long, and nothing that Windows refuses.
std::string safeName(const std::string& text);
/// `stem` and `extension`, with a number between them if that is needed to differ from all `taken` in any letter case.
std::string claimName(std::set<std::string>& taken, const std::string& stem, const std::string& extension = {});

/// Throws if the file exists, or cannot be written whole.
void writeNewFile(const std::filesystem::path& file, std::initializer_list<std::span<const std::byte>> parts);
/// The start of an .npy file whose elements follow in C's order. `type` is such as <f4.
std::string npyHeader(const char* type, const std::vector<int>& shape);

} // namespace fuzzyscope
