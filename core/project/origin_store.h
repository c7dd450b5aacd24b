#pragma once

#include "core/data/dataset.h"
#include "core/project/database.h"

namespace fuzzyscope {

/// Where a project's samples came from, and what is known of them apart from labels.
struct Origin {
    Recipe recipe;
    Catalogue catalogue;
    Table metadata;
    bool orientationMatters = true;
    /// Grows whenever this, or the samples, change.
    std::int64_t revision = 0;
};

/// A folder that is no longer where it was is looked for in the same place relative to the `project`.
Origin readOrigin(Database& database, const std::filesystem::path& project);
/// Replaces the stored one, and brings a file of format 1 up to 3. Call it within a transaction.
void writeOrigin(Database& database, const std::filesystem::path& project, const Origin& origin);

std::int64_t readOriginRevision(Database& database);
/// Throws if another program has added samples since there were `count`.
void requireSampleCount(Database& database, int count);
/// Throws if another program has changed the samples, or their origin, since `known` was read.
void requireSameOrigin(Database& database, const Origin& known);

std::string recipeToJson(const Recipe& recipe);

} // namespace fuzzyscope
