#pragma once

#include "core/fuzzy/latent_map.h"
#include "core/labelling/neighbours.h"

namespace fuzzyscope {

/// Orders a selection so that its strays come first: samples that lie far from the others in the latent space, and
/// whose look-alikes are outside it or of another class than most of it. `graph` may be null.
/// Only the first `most` are returned.
std::vector<int> leastTypicalFirst(std::span<const int> selection, const LatentMap& map, const Graph* graph,
                                   std::span<const int> classes, int most);

/// The class that more than half of these samples have, or noTerm.
int majorityClass(std::span<const int> samples, std::span<const int> classes);

} // namespace fuzzyscope
