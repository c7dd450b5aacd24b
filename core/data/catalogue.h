#pragma once

#include "core/base/table.h"

#include <filesystem>
#include <optional>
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
    /// The identifiers that rows had in their table. Files may name samples by these too.
    std::optional<Column> keys;

    /// Takes as `keys` the first column of the metadata that is different for every sample, unless they are files.
    void findKeysIn(const Table& metadata);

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

/// What tables call the column that says which sample a row is for, in lower case, the likeliest first.
const std::vector<std::string>& idHeadings();
/// Whether it ends as the name of an image file does.
bool hasImageExtension(std::string_view name);

/// A file's name as text. One that is not UTF-8 is percent-encoded.
std::string readableName(const std::string& bytes);

} // namespace fuzzyscope
