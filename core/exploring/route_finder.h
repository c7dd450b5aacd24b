#pragma once

#include "core/fuzzy/route.h"

namespace fuzzyscope {

/// The route with the cheapest way between its ends, if it has a guide and the map has its ends. A step costs more the
/// fewer samples lie around it, and the more it goes against the guide's term. A route to a term ends in the
/// part of it that best obeys the guide.
Route withWayFound(Route route, const LatentMap& map);

} // namespace fuzzyscope
