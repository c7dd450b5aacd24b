#pragma once

#include "core/project/route_store.h"
#include "core/workflow/project_state.h"

namespace fuzzyscope {

SavedRoutes savedRoutesOf(const std::filesystem::path& project);

/// Replaces the route of that name, or without one deletes it. Returns what to tell the user.
std::string saveRoute(const std::filesystem::path& project, const std::string& name,
                      const std::optional<SavedRoute>& saved);

/// A saved route under today's terms: one that was merged away is replaced by its heir. Throws if the model lacks its
/// plane or one of its places.
SavedRoute restored(SavedRoute saved, const ProjectState& project);

/// The saved route of this name, or else the one that the text describes, as in "from 9 to 4, avoiding loop". Its way
/// has yet to be found. Throws if it is neither, or the model lacks one of its places.
SavedRoute routeCalled(const std::string& text, const ProjectState& project);

/// Such as "from 9 to 4, avoiding loop".
std::string describeRoute(const Route& route, const Labelling& labelling);

} // namespace fuzzyscope
