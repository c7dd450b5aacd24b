#pragma once

#include "core/exploring/plane.h"
#include "core/fuzzy/route.h"
#include "core/project/database.h"

#include <map>

namespace fuzzyscope {

struct SavedRoute {
    Route route;
    /// The plane that its spots are on.
    Plane plane;

    bool operator==(const SavedRoute&) const = default;
};

using SavedRoutes = std::map<std::string, SavedRoute>;

SavedRoutes readRoutes(Database& database);
/// Replaces the route of that name, or without one deletes it. Call it within a transaction.
void writeRoute(Database& database, const std::string& name, const std::optional<SavedRoute>& saved);

} // namespace fuzzyscope
