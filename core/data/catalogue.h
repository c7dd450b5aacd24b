#pragma once

#include "core/base/matrix.h"

#include <filesystem>
#include <string>

namespace fuzzyscope {

/// The samples that came from one file or folder at one time.
struct Source {
    int first = 0;
    int count = 0;
    /// Empty if it is not known.
    std::filesystem::path path;
    /// Goes before the ids, if those of an earlier folder are the same.
    std::string prefix;
    /// For a folder: each sample's path within it, as the system spells it.
    std::vector<std::string> files;
};

struct SkippedFile {
    std::string id;
    std::string reason;
    bool operator==(const SkippedFile&) const = default;
};

/// What the samples are called, and where they came from.
struct Catalogue {
    std::vector<Source> sources;
    std::vector<SkippedFile> skipped;

    static Catalogue ofRows(int count) { return {{{.count = count}}}; }

    int count() const { return sources.empty() ? 0 : sources.back().first + sources.back().count; }
    bool hasFiles() const;
    const Source& sourceOf(int sample) const;
    bool isFile(int sample) const { return !sourceOf(sample).files.empty(); }
    /// Its path within its folder, or else its number.
    std::string idOf(int sample) const;
    /// Its id, or for a number "sample 12".
    std::string nameOf(int sample) const { return (isFile(sample) ? "" : "sample ") + idOf(sample); }
    /// Where its original was last seen. Empty for a row.
    std::filesystem::path fileOf(int sample) const;
};

/// A file's name as text. One that is not UTF-8 is percent-encoded.
std::string readableName(const std::string& bytes);

} // namespace fuzzyscope
