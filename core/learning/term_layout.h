#pragma once

#include "core/fuzzy/latent_map.h"
#include "core/fuzzy/term_layer.h"
#include "core/learning/checkpoint.h"
#include "core/learning/training_set.h"

namespace fuzzyscope {

/// Gives a first centre and shape to every term that `terms` lacks, and parks those no longer in use.
/// Terms of other groups start wide, over the classes that they go with.
/// With the `positions` of a trained map, a new class starts in the free spot nearest to its samples.
TermLayer withAllTerms(const TermLayer& terms, const TrainingSet& data, std::span<const int> rows,
                       const Matrix& positions = {});

/// A short run can teach a class its samples without bringing its term to them. This moves such a term onto them.
void reseatStrayTerms(TermLayer& terms, const TrainingSet& data, const Matrix& positions);

/// Keeps the rules of the terms that were `before`, and gives each other term rules around its centre.
RuleBase withAllRules(const TermLayer& terms, const TermLayer& before, const Architecture& architecture);

/// Puts each pinned term where its pin is.
void holdPins(TermLayer& terms, const Vocabulary& vocabulary);

/// The largest share of a pinned term's samples that lie outside its outer contour, once it is where its pin is.
double strainOnPins(const LatentMap& map, const TrainingSet& data);

} // namespace fuzzyscope
