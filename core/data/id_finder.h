#pragma once

#include "core/data/catalogue.h"

#include <array>
#include <optional>
#include <unordered_map>

namespace fuzzyscope {

/// Finds samples by their ids as other tools write them: with backslashes, in another letter case or Unicode form, with
/// the path of the folder before them, or, where that is unique, as a file's name alone or without its extension.
class IdFinder {
public:
    static constexpr int unknown = -1;
    static constexpr int ambiguous = -2;
    /// A file that could not be read.
    static constexpr int skipped = -3;

    /// `catalogue` must outlive it.
    explicit IdFinder(const Catalogue& catalogue) : m_catalogue(catalogue) {}

    /// The sample, or one of the numbers above. Under the `heading` key, or that of the catalogue's keys unless it is
    /// id, a number is one of those keys rather than a row.
    int find(const std::string& text, const std::string& heading = {});

private:
    enum Spelling { Exact, Loose, WithFolder, FileName, WithoutExtension, BareName, Key, SpellingCount };

    int lookUp(Spelling spelling, const std::string& key);

    const Catalogue& m_catalogue;
    /// Each is made when it is first needed.
    std::array<std::optional<std::unordered_map<std::string, int>>, SpellingCount> m_indexes;
};

/// The sample that an id names. Throws if it names none, or several.
int sampleCalled(const std::string& id, const Catalogue& catalogue);

} // namespace fuzzyscope
